package campaign

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// party is a card for each Hero at the table, and under them the boons at work.
func (v *runView) party() []fyne.CanvasObject {
	boons := kit.Flow()
	for _, b := range v.Doc().AtWork() {
		end := func() {
			v.Edit("Ended. "+v.boonText(b), func(c *campaign.FullCampaign) { c.EndBoon(b.Key) })
		}
		words := kit.Row(kit.Word(v.boonText(b)).Sized(12).Bold().Toned(kit.Info),
			kit.NewIcon(theme.CancelIcon(), kit.Muted))
		boons.Add(kit.NewChoice(kit.CardLook, kit.InsetXY(8, 1, words), end))
	}
	boons.Hidden = len(boons.Objects) == 0
	var cards []fyne.CanvasObject
	for _, m := range v.shownHeroes() {
		if !v.Doc().IsAway(m.ID) {
			cards = append(cards, v.heroTile(m))
		}
	}
	if cards == nil {
		return []fyne.CanvasObject{kit.Caption("No Hero of the party is at the table."), boons}
	}
	return []fyne.CanvasObject{kit.Grid(min(max(len(cards), 4), 6), 150, cards...), boons}
}

func (v *runView) boonText(b campaign.Boon) string {
	who := shortName(v.Name(b.Hero))
	if t, known := v.rules.Talent(b.Talent); known {
		return fmt.Sprintf("%s: %s F%d, %s", who, t.Name, b.Force, strings.ToLower(t.Duration(b.Force).String()))
	}
	switch npc := v.Doc().NPC(b.NPC); {
	case b.Item == campaign.NameDrop:
		return fmt.Sprintf("%s: Name Drop, +%d on the next Influence roll", who, v.rules.Credits.NameDropBonus)
	case b.Item == campaign.BadReputation:
		return "Bad Reputation: the foes of the next fight act last"
	case npc != nil:
		return "Leverage: " + shortName(npc.Title()) + " cooperates for this scene"
	case b.Item == campaign.Leverage:
		return "Leverage, to use on an NPC"
	}
	return who + ": a deleted Talent"
}

func (v *runView) heroTile(m *partyMember) fyne.CanvasObject {
	hp, most, tone := m.sheet.HP, m.sheet.MaxHP.Total(), kit.Accent
	if 4*hp <= most {
		tone = kit.Bad
	} else if 2*hp <= most {
		tone = kit.Warn
	}
	bars := kit.Grid(2, 60, kit.NewBar("HP", tone).Set(hp, most))
	if most := m.sheet.MaxEnergy.Total(); most > 0 {
		label := "Energy"
		if len(v.Doc().Coming()) > 4 {
			label = "En"
		}
		bars.Add(kit.NewBar(label, kit.Info).Set(m.sheet.Energy, most))
	}
	aside := kit.Word("").Sized(12).Toned(kit.Muted)
	if patches := v.Doc().Carrying(m.ID, campaign.Patch); m.Dead {
		aside = kit.Word("Dead").Sized(12).Bold().Toned(kit.Bad)
	} else if patches > 0 {
		aside.Text = wording.Count(patches, "patch", "patches")
	}
	words := kit.Spaced(2, kit.Row(kit.Stretch(kit.Line(m.Title()).Bold()), aside), bars)
	if len(v.Doc().Coming()) <= 4 {
		words = kit.Row(v.portrait(38, m.block), kit.Stretch(words))
	}
	return kit.NewChoice(kit.CardLook, kit.InsetXY(8, 5, words), func() { v.pickHelp(m.ID) })
}

// pickHelp offers every use of a Talent or a patch, each ready to go. Given a Hero, it offers what they can do and
// the healing that they can have.
func (v *runView) pickHelp(only record.ID) {
	party, title := v.heroes(v.coming()), "Use a Talent or a patch"
	var healing, others []kit.Option
	// The worst hurt come first, and for each of them the Talents, which cost no Credits.
	patients := slices.SortedStableFunc(slices.Values(party), func(a, b *hero.Hero) int { return b.Wounds - a.Wounds })
	var uses []campaign.TalentUse
	for _, user := range party {
		uses = append(uses, campaign.TalentUses(v.rules, user, patients)...)
	}
	for _, patient := range patients {
		for _, use := range uses {
			if use.On[0] == patient && use.Healing(v.rules) > 0 && (among(only, use.On...) || only == use.User.ID) {
				healing = append(healing, v.talentOption(use))
			}
		}
		for _, user := range party {
			healed := campaign.PatchHeals(v.rules, patient)
			if v.Doc().Carrying(user.ID, campaign.Patch) > 0 && healed > 0 && among(only, user, patient) {
				healing = append(healing, v.patchOption(user, patient, healed))
			}
		}
	}
	for _, onThemselves := range []bool{true, false} {
		for _, use := range uses {
			if use.Healing(v.rules) == 0 && among(only, use.User) && (use.Whom() == "") == onThemselves {
				others = append(others, v.talentOption(use))
			}
		}
	}
	add := func(title, detail string, pick func()) {
		others = append(others, kit.Option{Item: kit.Item{Title: title, Detail: detail}, Pick: pick})
	}
	if only == "" {
		add("The party sleeps", "It restores all HP and Energy", v.sleep)
	} else {
		title = v.Name(only)
		add("Roll a check…", "Any skill", func() { v.anyCheck(only) })
		others = append(others, v.contactOptions(only)...)
		add("Open the sheet", v.balanceText(campaign.PurseOf(only)),
			func() { v.host.Visit(kit.Heroes, only, "the scene") })
	}
	v.host.Pick(title, "A Talent, or a Hero's name", kit.Matching(append(healing, others...)))
}

// among reports whether a Hero is one of some. With no Hero, it is always so.
func among(id record.ID, heroes ...*hero.Hero) bool {
	for _, h := range heroes {
		if id == "" || h.ID == id {
			return true
		}
	}
	return false
}

func (d *editor) heroItem(id record.ID, title, detail, aside string) kit.Item {
	b := d.member(id).block
	return kit.Item{Title: title, Detail: detail, Aside: aside, Face: b.Face, Picture: b.Picture}
}

func (d *editor) patchOption(user, patient *hero.Hero, healed int) kit.Option {
	detail := fmt.Sprintf("%s has %d left", user.Title(), d.Doc().Carrying(user.ID, campaign.Patch))
	item := d.heroItem(user.ID, "Trauma Patch on "+patient.Title(), detail, fmt.Sprintf("+%d HP", healed))
	return kit.Option{Item: item,
		Pick: func() {
			d.attempt("Trauma Patch", func(c *campaign.FullCampaign, _ bool) (string, error) {
				healed, err := c.Treat(d.rules, user.ID, patient)
				return fmt.Sprintf("A minute passes, and %s regains %d HP.", patient.Title(), healed), err
			})
		}}
}

func (d *editor) talentOption(u campaign.TalentUse) kit.Option {
	title, gain := fmt.Sprintf("%s F%d", u.Talent.Name, u.Force), ""
	if healed := u.Healing(d.rules); healed > 0 {
		gain = fmt.Sprintf("+%d HP", healed)
	}
	if u.Whom() != "" {
		title += " on " + u.Whom()
	} else if gain != "" {
		title += " on " + u.User.Title()
	}
	cost := u.Energy(d.rules)
	detail := fmt.Sprintf("%s, for %d of %d Energy. %s", u.User.Title(), cost, d.member(u.User.ID).sheet.Energy,
		u.Talent.Description)
	news := fmt.Sprintf("%s used %s, for %d Energy. %s", u.User.Title(), title, cost, gain)
	return kit.Option{Item: d.heroItem(u.User.ID, title, detail, gain), Pick: func() {
		d.attempt(u.Talent.Name, func(c *campaign.FullCampaign, allow bool) (string, error) {
			return strings.TrimSpace(news), c.UseTalent(d.rules, u, allow)
		})
	}}
}

// pickPurchase offers the wares, and each Hero's contacts by name.
func (v *runView) pickPurchase() {
	var options []kit.Option
	coming, security := v.coming(), v.Doc().Here().Rated(campaign.Security)
	buyer := campaign.Buyer{Hero: append(coming, "")[0]}
	for _, item := range campaign.Wares() {
		price := wording.Number(item.Price(v.rules, security).Credits)
		if item.Negotiated() {
			price = strings.Replace("from "+price, "from 0", "any sum", 1)
		}
		options = append(options, kit.Option{
			Item: kit.Item{Title: item.String(), Detail: item.Effect(v.rules), Aside: price},
			Pick: func() { v.openPurchase(buyer, campaign.Order{Item: item}) }})
	}
	for _, id := range coming {
		options = append(options, v.contactOptions(id)...)
	}
	v.host.Pick("Spend Credits", "What to buy, or a contact's name", kit.Matching(options))
}

func (d *editor) contactOptions(id record.ID) (options []kit.Option) {
	for _, contact := range d.member(id).Contacts {
		for _, item := range []campaign.Item{campaign.Favor, campaign.Information} {
			what := map[campaign.Item]string{campaign.Favor: "a favor", campaign.Information: "information"}[item]
			if contact.Name != "" {
				detail := strings.TrimSuffix(d.Name(id)+"'s contact: "+contact.Role, ": ")
				order := campaign.Order{Item: item, Contact: contact.Name}
				options = append(options, kit.Option{
					Item: kit.Item{Title: "Ask " + contact.Name + " for " + what, Detail: detail},
					Pick: func() { d.openPurchase(campaign.Buyer{Hero: id}, order) }})
			}
		}
	}
	return options
}
