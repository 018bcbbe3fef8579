package orders

import (
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/ui/internal/board/internal/words"
	"guildhall/ui/internal/kit"
)

// ShowEffect explains an effect on someone, and offers to end it.
func (g *Giver) ShowEffect(id combat.ID, index int) {
	chip := g.Seat(id).Chips[index]
	g.Host.Open(&kit.Dialog{Title: chip.Label, Confirm: "End it", Dismiss: "Close",
		Content:   kit.Column(kit.Body(chip.Text), kit.Caption(words.Lasting(chip))),
		OnConfirm: func() error { return g.Try(combat.Command{Kind: combat.Lift, Target: id, Index: index}) }})
}

// ShowBlock shows the target's frozen stat block.
func (g *Giver) ShowBlock() {
	id := g.Target
	block, f := g.Block(id), g.Fighter(id)
	stats := kit.Grid(guild.StatCount, 60)
	for _, s := range guild.AllStats() {
		stats.Objects = append(stats.Objects, kit.NewTile(s.Short(), guild.Signed(block.Stats[s]), "", nil))
	}
	var skills, attacks, powers []string
	for _, s := range guild.AllSkills()[1:] {
		skills = append(skills, fmt.Sprint(s, " ", guild.Signed(block.Skills[s])))
	}
	for _, a := range g.Attacks(id) {
		attacks = append(attacks, a.Name+": "+attackSummary(a))
	}
	for _, a := range block.Abilities {
		powers = append(powers, strings.TrimSpace(a.Name+": "+a.Summary()+" "+a.Text))
	}
	for _, t := range block.Talents {
		powers = append(powers, t.Talent.Name+": "+t.Talent.Description)
	}
	body := kit.Column(stats)
	section := func(label string, lines ...string) {
		if lines = slices.DeleteFunc(lines, func(l string) bool { return l == "" }); len(lines) > 0 {
			body.Objects = append(body.Objects, kit.Field(label, kit.Body(strings.Join(lines, "\n"))))
		}
	}
	section("Defenses", fmt.Sprintf("Defense %d%s.", g.Defense(id), words.MadeOf(g.DefenseParts(id))),
		fmt.Sprintf("Resilience %s, Ego %s. Speed %s.", guild.Signed(block.Resilience), guild.Signed(block.Ego), block.MovementText()))
	section("Skills", strings.Join(skills, ", "))
	section("Attacks", append(attacks, block.RoutineText())...)
	section("Talents and abilities", powers...)
	var effects []string
	for _, chip := range g.Seat(id).Chips {
		effects = append(effects, chip.Label+": "+chip.Text+" "+words.Lasting(chip))
	}
	section("Now", effects...)
	if f.Patches+f.Grenades > 0 {
		section("Carries", kit.Count(f.Patches, "Trauma Patch", "Trauma Patches")+", "+kit.Count(f.Grenades, "grenade", "grenades"))
	}
	section("Tactics and notes", block.Notes)
	g.Host.Open(&kit.Dialog{Title: g.Name(id), Width: 600, Content: body})
}

func attackSummary(a combat.AttackOption) string {
	if !a.Ranged {
		a.Range = 0
	}
	return a.Summary()
}
