package pdf

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/core/wording"
	"guildhall/storage/pdf/layout"
)

const (
	partyPart       Part = "Party at a glance"
	heroSheetsPart  Part = "Hero sheets"
	talentCardsPart Part = "Talent cards"
)

// HeroSheets is a sheet for each Hero. The party table, Talent cards, and proxy and vehicle sheets are extras.
func (g Guild) HeroSheets(heroes ...hero.Hero) Document {
	if len(heroes) == 1 {
		return Document{title: heroes[0].Title(), chapters: g.ownPages(heroes)}
	}
	return Document{title: "Heroes", chapters: append([]chapter{g.party(heroes).onRequest()}, g.ownPages(heroes)...)}
}

func (g Guild) ownPages(heroes []hero.Hero) []chapter {
	all := []chapter{g.heroSheets(heroes)}
	for _, c := range slices.Concat(g.talentCards(heroes), g.garage(heroes, false)) {
		all = append(all, c.onRequest())
	}
	return all
}

// Party is HeroSheets for the campaign's living Heroes, with the party table.
func (g Guild) Party() (Document, error) {
	heroes, err := g.partyHeroes()
	if err == nil && len(heroes) == 0 {
		err = errors.New("the party has no Heroes yet")
	}
	return Document{title: "The party", chapters: append([]chapter{g.party(heroes)}, g.ownPages(heroes)...)}, err
}

func (g Guild) heroSheets(heroes []hero.Hero) chapter {
	edition := g.edition()
	return sections(heroSheetsPart, heroes, func(h *hero.Hero) layout.Section {
		return layout.Section{Foot: dotted(h.Title(), edition), Marks: marks(h.Title()),
			Body: g.heroSheet(h), OwnLeaf: true, ShrinkToFit: true}
	})
}

func (g Guild) party(heroes []hero.Hero) chapter {
	return page(partyPart, func() layout.Section {
		fight := table("Hero", "Level", "HP", "Defense", "Resilience", "Ego", "Initiative", "Melee", "Ranged", "Energy")
		scores, skills := table("Hero"), table("Hero")
		for _, stat := range guild.AllStats() {
			scores.Columns = append(scores.Columns, layout.Column{Head: stat.String(), Align: layout.Centre})
		}
		for _, skill := range guild.AllSkills()[1:] {
			skills.Columns = append(skills.Columns, layout.Column{Head: skill.String(), Align: layout.Centre})
		}
		blocks := make([]guild.StatBlock, len(heroes))
		for i := range heroes {
			blocks[i] = heroes[i].StatBlock(g.Rules)
		}
		var kits []layout.Block
		for i, b := range blocks {
			h := &heroes[i]
			row := layout.Cells(b.Name, strconv.Itoa(b.Level), strconv.Itoa(b.MaxHP),
				strconv.Itoa(b.Defense), guild.Signed(b.Resilience),
				guild.Signed(b.Ego), guild.Signed(b.Initiative), guild.Signed(b.Melee),
				guild.Signed(b.Ranged), strconv.Itoa(b.MaxEnergy))
			row[0] = annotated(layout.Bold.Of(b.Name), dotted(h.Description(), h.Player, only(h.Dead, "dead")))
			fight.Rows = append(fight.Rows, row)
			scores.Rows = append(scores.Rows,
				bestShaded(blocks, i, func(b *guild.StatBlock) []int { return b.Stats[:] }))
			skills.Rows = append(skills.Rows,
				bestShaded(blocks, i, func(b *guild.StatBlock) []int { return b.Skills[1:] }))
			kits = append(kits, g.kitInBrief(h, &b))
		}
		var name, purse string
		if c := g.Campaign; c != nil {
			name, purse = c.Title(), "Party purse: "+wording.Number(c.Ledger.Balance(campaign.PartyPurse))+" Credits"
		}
		return layout.Section{Foot: string(partyPart), Marks: marks(string(partyPart)), Body: layout.Stack{
			layout.TitleBlock(dotted(gameName, name), "The party at a glance",
				dotted(wording.Count(len(heroes), "Hero", "Heroes"), purse), nil),
			fight, headed("Stats", scores),
			headed("Skills", skills, layout.Small.Of("The party's best in each column is shaded.")),
			headed("Weapons and Talents", layout.Flow{MinWidth: 230, Body: layout.Spaced(6, kits...)}),
			layout.IfRoom(layout.Heading("Notes"), layout.Lines{Min: 2, Max: layout.ToFoot}),
		}}
	})
}

// table has a column of names and then centred columns of figures.
func table(heads ...string) layout.Table {
	t := layout.Table{Columns: make([]layout.Column, len(heads))}
	for i, head := range heads {
		t.Columns[i] = layout.Column{Head: head, Align: layout.Centre}
	}
	t.Columns[0].Align = layout.Left
	return t
}

func bestShaded(party []guild.StatBlock, who int, scores func(*guild.StatBlock) []int) []layout.Block {
	row := layout.Cells(party[who].Name)
	for column, score := range scores(&party[who]) {
		best := len(party) > 1
		for i := 0; best && i < len(party); i++ {
			best = scores(&party[i])[column] <= score
		}
		if best {
			row = append(row, layout.Shaded(layout.Bold.Of(guild.Signed(score))))
		} else {
			row = append(row, layout.Body.Of(guild.Signed(score)))
		}
	}
	return row
}

func (g Guild) kitInBrief(h *hero.Hero, b *guild.StatBlock) layout.Block {
	var weapons, talents []string
	for _, a := range b.Attacks {
		weapons = append(weapons, fmt.Sprintf("%s (%s, %s)", a.Name, guild.Signed(a.ToHit), a.Damage))
	}
	for _, t := range h.Sheet(g.Rules).Talents {
		talents = append(talents, t.Talent.Name)
	}
	return layout.Keep(layout.Subhead.Size(10.5).Of(b.Name), layout.Entry("Weapons", joined(", ", weapons...)),
		layout.Entry("Defense", wieldedDefense(b)),
		layout.Entry(fmt.Sprintf("Talents, to F%d", b.MaxForce), joined(", ", talents...)),
		layout.Entry("Carries", g.supplies(h)))
}
