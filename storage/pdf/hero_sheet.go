package pdf

import (
	"fmt"
	"slices"
	"strconv"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
	"guildhall/core/wording"
	"guildhall/storage/pdf/layout"
)

func (g Guild) heroSheet(h *hero.Hero) layout.Block {
	s := h.Sheet(g.Rules)
	calling := joined(" ", fmt.Sprint("Level ", s.Level), h.Description())
	stats := make([]layout.Tile, len(s.Stats))
	for i, stat := range guild.AllStats() {
		if stats[i] = sumTile(stat.String(), s.Stats[stat]); len(s.Stats[stat]) < 2 {
			stats[i].Note = ""
		}
	}
	return sheetFrame{
		title: faceTitle(gameName, h.Title(),
			dotted(calling, h.Concept, only(h.Player != "", "played by "+h.Player), only(h.Dead, "Dead")),
			g.picture(h.Portrait), h.Face()),
		stats: stats,
		combat: []layout.Tile{
			{Label: "Defense", Value: strconv.Itoa(s.Defense.Total()), Note: s.Defense.String()},
			sumTile("Resilience", s.Resilience), sumTile("Ego", s.Ego), sumTile("Initiative", s.Initiative),
			sumTile("Melee attack", s.Melee), sumTile("Ranged attack", s.Ranged),
		},
		hp: pool("Hit points", strconv.Itoa(s.MaxHP.Total()),
			dotted(s.MaxHP.String(), only(h.Wounds > 0, fmt.Sprint("now ", s.HP)),
				only(h.TempHP > 0, fmt.Sprint(h.TempHP, " temporary"))),
			pointBoxes(s.MaxHP.Total(), h.Wounds)),
		energy: pool("Energy", strconv.Itoa(s.MaxEnergy.Total()),
			dotted(only(s.MaxEnergy.Total() != 0, s.MaxEnergy.String()),
				only(h.EnergySpent > 0, fmt.Sprint("now ", s.Energy))),
			layout.Stack{pointBoxes(s.MaxEnergy.Total(), h.EnergySpent), layout.Small.Of(
				dotted(fmt.Sprintf("Highest Force F%d", s.MaxForce),
					wording.Count(s.Slots, "sustained slot", "sustained slots")))}),
		skills:  layout.Stack{headed("Skills", skillTable(&s)), contacts(h, &s)},
		weapons: layout.Stack{headed("Weapons", weaponTable(&s)), layout.Gap(8), labels(h)},
		rest: layout.Stack{
			g.talents(&s),
			layout.Gap(8),
			layout.Flow{MinWidth: 230, Body: layout.Stack{
				layout.Keep(story(h)), layout.Keep(g.belongings(h)), g.experience(h, &s), layout.Keep(g.problems(h)),
			}},
			headed("Notes", prose(layout.Body, h.Notes)),
			layout.IfRoom(layout.When(h.Notes == "", layout.Heading("Notes")),
				layout.Lines{Min: 1, Max: layout.ToFoot}),
		},
	}.block()
}

// sheetFrame keeps everything in the same place on a blank sheet as on a filled one.
type sheetFrame struct {
	title, hp, energy, skills, weapons, rest layout.Block
	stats, combat                            []layout.Tile
}

func (f sheetFrame) block() layout.Block {
	return layout.Stack{
		f.title, layout.Tiles(60, f.stats...), layout.Gap(5), layout.Tiles(60, f.combat...), layout.Gap(5),
		layout.Row{Blocks: []layout.Block{f.hp, f.energy}, Shares: []float64{355, 176.7}, Gap: 5}, layout.Gap(7),
		layout.Row{Blocks: []layout.Block{f.skills, f.weapons}, Shares: []float64{176.7, 349},
			Gap: layout.Gutter, StackBelow: 450},
		f.rest,
	}
}

func skillTable(s *hero.Sheet) layout.Block {
	t := layout.Table{Columns: []layout.Column{{}, {Align: layout.Right}, {Grow: 1}}}
	for _, skill := range guild.AllSkills()[1:] {
		sum := s.Skills[skill]
		t.Rows = append(t.Rows, []layout.Block{
			layout.Body.Of(skill.String()), layout.Bold.Of(guild.Signed(sum.Total())),
			layout.Text{layout.Body.Of(" "), layout.Small.Of(sum.String())}})
	}
	return t
}

func weaponColumns() []layout.Column {
	return []layout.Column{{Head: "Weapon", Grow: 1}, {Head: "To hit", Align: layout.Centre},
		{Head: "Damage", Align: layout.Centre}, {Head: "Range", Align: layout.Centre}}
}

func weaponTable(s *hero.Sheet) layout.Block {
	t := layout.Table{Columns: weaponColumns()}
	for _, w := range s.Weapons {
		// The tiles above show how each attack adds up, so only what the weapon adds is repeated here.
		attack, name := s.Melee, "melee"
		if w.Weapon.Class.Ranged() {
			attack, name = s.Ranged, "ranged"
		}
		toHit := append(guild.Sum{{Label: name, Value: attack.Total()}}, w.ToHit[len(attack):]...)
		about := dotted(slices.Concat(
			[]string{only(w.Weapon.Title() != w.Weapon.Class.String(), w.Weapon.Class.String()), w.Notice()},
			w.Remarks(), []string{w.Weapon.Notes})...)
		t.Rows = append(t.Rows, []layout.Block{
			annotated(layout.Bold.Of(w.Weapon.Title()), about),
			annotated(layout.Bold.Of(guild.Signed(w.ToHit.Total())), toHit.String()),
			annotated(layout.Bold.Of(w.Damage.String()), w.Bonus.String()),
			layout.Body.Of(w.Range()),
		})
	}
	return t
}

func labels(h *hero.Hero) layout.Block {
	var blocks []layout.Block
	for _, kind := range []struct {
		name   string
		labels []hero.Label
	}{{"Items", h.Items}, {"Traits", h.Traits}} {
		var lines []layout.Block
		for _, l := range kind.labels {
			lines = append(lines,
				layout.Text{layout.Bold.Size(8.5).Of(l.Name + " "), layout.Italic.Size(8).Of(l.Description)})
		}
		blocks = append(blocks, headed(kind.name, lines...))
	}
	return layout.Row{Blocks: blocks, Gap: layout.Gutter}
}

func contacts(h *hero.Hero, s *hero.Sheet) layout.Block {
	const mostOpen = 8
	var lines layout.Stack
	for _, c := range h.Contacts {
		lines = append(lines,
			layout.Text{layout.Bold.Of(c.Name), layout.Body.Of(only(c.Name != "" && c.Role != "", ", ") + c.Role)})
	}
	lines = append(lines, layout.Lines{Min: min(s.Contacts-len(h.Contacts), mostOpen)})
	return layout.When(s.Contacts+len(h.Contacts) > 0 || h.Reputation != "",
		layout.Keep(headed(fmt.Sprintf("Contacts (%d)", s.Contacts), lines, layout.Entry("Reputation", h.Reputation))))
}

// supplies words a Hero's Credits, patches and grenades. It is empty outside the campaign.
func (g Guild) supplies(h *hero.Hero) string {
	c := g.Campaign
	if c == nil || !slices.Contains(c.Party, h.ID) {
		return ""
	}
	patches, grenades := c.Carrying(h.ID, campaign.Patch), c.Carrying(h.ID, campaign.Grenade)
	return joined(", ", wording.Number(c.Ledger.Balance(campaign.PurseOf(h.ID)))+" Credits",
		only(patches > 0, wording.Count(patches, "Trauma Patch", "Trauma Patches")),
		only(grenades > 0, wording.Count(grenades, "grenade", "grenades")))
}

func (g Guild) belongings(h *hero.Hero) layout.Block {
	c := g.Campaign
	if c == nil || h.ID == "" {
		return nil
	}
	blocks := []layout.Block{prose(layout.Body, g.supplies(h))}
	for _, id := range c.Identities {
		if id.Hero == h.ID {
			blocks = append(blocks, layout.Entry(id.Name, joined(", ", fmt.Sprintf("%s, level %d", id.Item(), id.Level),
				only(id.Burned, "burned"), only(c.Lapsed(id), "lapsed"), id.Crimes)))
		}
	}
	for _, p := range c.Proxies {
		if p.Hero == h.ID {
			b := p.StatBlock(g.Rules, h.StatBlock(g.Rules))
			terms := []string{p.Summary(g.Rules), only(p.Complex, hull(b.Defense, c.ProxyHP(g.Rules, p.Key), b.MaxHP))}
			for _, a := range b.Attacks {
				terms = append(terms, a.Summary())
			}
			blocks = append(blocks, layout.Entry(p.Title(), dotted(terms...)))
		}
	}
	for _, v := range c.Vehicles {
		if v.Hero == h.ID {
			blocks = append(blocks, layout.Entry(v.Title(),
				dotted(v.Summary(g.Rules), hull(v.Defense(g.Rules).Total(), v.HP(g.Rules), v.MaxHP(g.Rules).Total()))))
		}
	}
	return headed("Belongings", blocks...)
}

// hull words the numbers of a proxy or vehicle: "Defense 12, HP 20, now 7".
func hull(defense, hp, most int) string {
	return fmt.Sprintf("Defense %d, HP %d", defense, most) + only(hp < most, fmt.Sprint(", now ", hp))
}

func (g Guild) experience(h *hero.Hero, s *hero.Sheet) layout.Block {
	var bought []string
	for _, line := range h.Ledger(g.Rules) {
		bought = append(bought, fmt.Sprintf("%s (%d)", line.Label, line.XP))
	}
	for _, a := range h.Adjustments {
		bought = append(bought, fmt.Sprintf("%s %s (%s)", a.Score, guild.Signed(a.Amount), a.Label()))
	}
	return layout.Keep(headed("Experience", layout.Stack{
		layout.Entry(fmt.Sprintf("%d XP", s.XP), joined(", ", fmt.Sprintf("earned, %d to spend", s.Unspent),
			only(s.NextLevel > 0, fmt.Sprintf("%d more to level %d", s.NextLevel, s.Level+1)),
			"tier "+guild.Numeral(s.Tier))),
		layout.Small.Of(joined("; ", bought...)),
	}))
}

func story(h *hero.Hero) layout.Block {
	var answers []layout.Block
	for _, p := range h.Story.Prompts() {
		answers = append(answers, layout.Entry(p.Title, *p.Answer))
	}
	return headed("Story", answers...)
}

func (g Guild) problems(h *hero.Hero) layout.Block {
	var lines []layout.Block
	for _, p := range h.Problems(g.Rules) {
		lines = append(lines, layout.Small.Of(p.Text))
	}
	return headed("To settle with the GM", lines...)
}
