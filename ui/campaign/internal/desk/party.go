package desk

import (
	"errors"
	"fmt"
	"math"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/ui/kit"
)

// AtTable is the most Heroes that a page shows side by side. Each can still be chosen from a list.
const AtTable = 12

// Member is a Hero of the party, with their numbers.
type Member struct {
	hero.Hero
	Sheet hero.Sheet
	Block guild.StatBlock
}

// Member reads a Hero once for each page. It is nil for one in the trash or half made.
func (d *Desk) Member(id record.ID) *Member {
	m, read := d.members[id]
	if read {
		return m
	}
	h, err := d.Heroes.Get(id)
	if err == nil && h.Draft == nil {
		m = &Member{h, h.Sheet(d.Rules), h.StatBlock(d.Rules)}
	} else if !errors.Is(err, record.ErrNotFound) {
		d.Host.Fail(err)
	}
	if d.members == nil {
		d.members = map[record.ID]*Member{}
	}
	d.members[id] = m
	return m
}

// First reads up to most of the party, in its order.
func (d *Desk) First(most int) (party []*Member) {
	for _, id := range d.Doc().Party {
		if len(party) == most {
			break
		}
		if m := d.Member(id); m != nil {
			party = append(party, m)
		}
	}
	return party
}

// Living lists the Heroes of the party who can play and be paid.
func (d *Desk) Living() (ids []record.ID) {
	for _, m := range d.First(math.MaxInt) {
		if !m.Dead {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// Names gives every Hero in the library by name, without reading them.
func (d *Desk) Names() map[record.ID]string {
	if d.names == nil {
		entries, err := d.Entries(new(hero.Hero).Kind())
		d.Host.Fail(err)
		d.names = make(map[record.ID]string, len(entries))
		for _, e := range entries {
			d.names[e.ID] = e.Title
		}
	}
	return d.names
}

// Roster lists the party's Heroes that are in the library, without reading them.
func (d *Desk) Roster() (ids []record.ID) {
	for _, id := range d.Doc().Party {
		if _, ok := d.Names()[id]; ok {
			ids = append(ids, id)
		}
	}
	return ids
}

// Name is what to call a Hero. No Hero stands for the whole party.
func (d *Desk) Name(id record.ID) string {
	if name, ok := d.Names()[id]; ok {
		return name
	}
	if id == "" {
		return "The party"
	}
	return "A deleted Hero"
}

// Holder is what to call a purse.
func (d *Desk) Holder(p campaign.Purse) string {
	switch p {
	case campaign.Outside:
		return "Someone else"
	case campaign.PartyPurse:
		return "The party"
	}
	return d.Name(record.ID(p))
}

// Holds words a purse's balance.
func (d *Desk) Holds(p campaign.Purse) string {
	return fmt.Sprintf("%s has %s Credits.", d.Holder(p), campaign.Amount(d.Doc().Ledger.Balance(p)))
}

// Choose is a drop-down whose labels need not differ: any that repeat are numbered.
func Choose[T comparable](values []T, label func(T) string, value T, changed func(T)) *kit.Select[T] {
	labels, seen := map[T]string{}, map[string]int{}
	for _, v := range values {
		text := label(v)
		if seen[text]++; seen[text] > 1 {
			text = fmt.Sprintf("%s (%d)", text, seen[text])
		}
		labels[v] = text
	}
	return kit.NewSelect(values, func(v T) string { return labels[v] }, value, changed)
}

// Payer is the part of a form that says whom a purchase is for, and which purse pays.
type Payer struct {
	kit.Composite
	campaign.Buyer
}

// NewPayer starts from a buyer. Where a Hero is needed and the buyer names none, it offers the party's first.
func (d *Desk) NewPayer(b campaign.Buyer, needsHero bool) *Payer {
	p, heroes, balance := &Payer{Buyer: b}, d.Roster(), kit.Caption("")
	if !needsHero {
		heroes = append(heroes, "")
	} else if p.Hero == "" && len(heroes) > 0 {
		p.Hero = heroes[0]
	}
	show := func() { balance.Set(d.Holds(p.Purse())) }
	show()
	p.Compose(p, kit.Field("For", kit.Grid(2, 150,
		Choose(heroes, d.Name, p.Hero, func(id record.ID) { p.Hero = id; show() }),
		kit.NewCheck("The party's purse pays", p.PartyPays, func(on bool) { p.PartyPays = on; show() })), balance))
	return p
}

// Allowing is the buyer, with or without the GM's leave.
func (p *Payer) Allowing(allow bool) campaign.Buyer {
	b := p.Buyer
	b.Allow = allow
	return b
}

// UsualTN is the target number for the tier of the party's first Hero.
func (d *Desk) UsualTN() int {
	if party := d.First(1); len(party) > 0 {
		return d.Rules.Tiers[party[0].Sheet.Tier-1].TN
	}
	return d.Rules.Tiers[0].TN
}

// Short cuts a long name down for a small place.
func Short(name string) string {
	const longest = 14
	if letters := []rune(name); len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return name
}
