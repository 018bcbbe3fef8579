package draft

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/creature/balance"
	"guildhall/core/guild/face"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/generate/theme"
	"guildhall/core/record"
)

// ownOdds is one in how many draws take the GM's own entry, where a table has any.
const ownOdds = 3

// Tables draws from a setting's tables and themes, and from the entries that the GM has added to them.
type Tables struct {
	World
	setting battlemap.Setting
	common  theme.Common
	local   theme.Tables
	themes  []theme.Theme
	random  *rand.Rand
	// drawn is what has come up so far, which does not come again while there is anything else.
	drawn map[string]bool
}

// NewTables reads a setting's tables. The same seed gives the same draws.
func NewTables(w World, setting battlemap.Setting, seed uint64) (*Tables, error) {
	t := &Tables{World: w, setting: setting, random: rand.New(rand.NewPCG(seed, uint64(setting))),
		drawn: map[string]bool{}}
	var errs [3]error
	t.common, errs[0] = theme.CommonTables()
	t.local, errs[1] = theme.TablesOf(setting.String())
	t.themes, errs[2] = theme.Themes(setting.String())
	for _, npc := range w.Campaign.NPCs {
		t.drawn[npc.Name], t.drawn[npc.Manner] = true, true
		for word := range strings.FieldsSeq(npc.Name) {
			t.drawn[word] = true
		}
	}
	for i := range w.Heroes {
		for word := range strings.FieldsSeq(w.Heroes[i].Title()) {
			t.drawn[word] = true
		}
	}
	return t, errors.Join(errs[:]...)
}

func (t *Tables) own(table campaign.Table) (entries []string) {
	for _, e := range t.Campaign.Tables {
		if text := strings.TrimSpace(e.Text); e.Table == table && text != "" &&
			(e.Setting == "" || record.SameName(e.Setting, t.setting.String())) {
			entries = append(entries, text)
		}
	}
	return entries
}

func (t *Tables) unused(entries []string) []string {
	return slices.DeleteFunc(slices.Clone(entries), func(e string) bool { return t.drawn[e] })
}

func (t *Tables) draw(entries []string) string {
	if fresh := t.unused(entries); len(fresh) > 0 {
		entries = fresh
	}
	entry := entries[t.random.IntN(len(entries))]
	t.drawn[entry] = true
	return entry
}

// drawOwn takes one of the GM's entries, some of the time.
func (t *Tables) drawOwn(table campaign.Table) (string, bool) {
	if own := t.unused(t.own(table)); len(own) > 0 && t.random.IntN(ownOdds) == 0 {
		return t.draw(own), true
	}
	return "", false
}

func (t *Tables) drawFrom(table campaign.Table, entries []string) string {
	if entry, ok := t.drawOwn(table); ok {
		return entry
	}
	return t.draw(entries)
}

func (t *Tables) drawThing(table campaign.Table, things []theme.Thing) theme.Thing {
	if entry, ok := t.drawOwn(table); ok {
		return asThing(entry)
	}
	names := make([]string, len(things))
	for i, thing := range things {
		names[i] = thing.Name
	}
	return things[slices.Index(names, t.draw(names))]
}

func asThing(entry string) theme.Thing {
	name, about, _ := strings.Cut(entry, ":")
	return theme.Thing{Name: strings.TrimSpace(name), About: strings.TrimSpace(about)}
}

// Name is a name that nobody in the campaign has.
func (t *Tables) Name() string {
	if name, ok := t.drawOwn(campaign.Names); ok {
		return name
	}
	for tries := 0; ; tries++ {
		if name := t.draw(t.local.Given) + " " + t.draw(t.local.Family); !t.drawn[name] || tries > 100 {
			t.drawn[name] = true
			return name
		}
	}
}

// NPC is a bystander of the setting, with no ID yet.
func (t *Tables) NPC() campaign.NPC {
	var people []theme.Thing
	for _, p := range t.local.People {
		people = append(people, theme.Thing{Name: p.Role, About: p.Wants})
	}
	drawn := t.drawThing(campaign.NPCs, people)
	person := theme.Person{Role: drawn.Name, Wants: drawn.About}
	if i := slices.Index(people, drawn); i >= 0 {
		person = t.local.People[i]
	}
	return t.cast(person, guild.Support)
}

// cast gives a part a name, a manner, and numbers for the party's tier.
func (t *Tables) cast(p theme.Person, fightsAs guild.Role) campaign.NPC {
	name, numbers := t.Name(), balance.Generate(t.Rules, t.tier(), fightsAs, t.random.Uint64())
	return campaign.NPC{Name: name, Role: p.Role, Wants: p.Wants, Faction: p.Faction, Notes: p.Notes,
		Manner: t.drawFrom(campaign.Manners, t.common.Manners), Shorthand: numbers.Numbers(t.Rules).String(),
		Face: face.Face{Icon: p.Icon, Colour: face.ColourFor(name)}}
}

// Place is somewhere from any of the setting's themes, with no ID yet.
func (t *Tables) Place() campaign.Place {
	var places []theme.Thing
	for _, one := range t.themes {
		for _, s := range slices.Concat(one.Openings, one.Meetings, one.Parleys, one.Fights) {
			places = append(places, s.Place)
		}
	}
	place := t.drawThing(campaign.Places, places)
	return campaign.Place{Name: place.Name, Notes: place.About}
}

// Complication is something that goes wrong.
func (t *Tables) Complication() string {
	all := slices.Clone(t.common.Complications)
	for _, one := range t.themes {
		all = append(all, one.Complications...)
	}
	return t.drawFrom(campaign.Complications, all)
}

// Treasure is something from any of the setting's themes.
func (t *Tables) Treasure() campaign.Treasure {
	var all []theme.Thing
	for _, one := range t.themes {
		all = append(all, one.Treasure...)
	}
	return t.treasure(all)
}

// treasure is worth from a tenth to three tenths of a mission's pay for each tier.
func (t *Tables) treasure(among []theme.Thing) campaign.Treasure {
	thing := t.drawThing(campaign.Treasures, among)
	worth := t.Rules.Credits.MissionPay / 20 * (2 + t.random.IntN(5)) * t.tier()
	return campaign.Treasure{Name: thing.Name, Notes: thing.About, TN: t.tn(t.random.IntN(2)), Worth: worth}
}
