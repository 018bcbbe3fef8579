package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/ui/internal/kit"
)

// targetCard is whoever is selected, and what the GM can do to them.
type targetCard struct {
	b             *Board
	content       *fyne.Container
	full, empty   fyne.CanvasObject
	name, defense *kit.Text
	hp, energy    *kit.Bar
	effects       strip
	odds          *kit.Text
}

func newTargetCard(b *Board) *targetCard {
	c := &targetCard{b: b, name: kit.Title("").Sized(19), defense: kit.Word("").Bold().Sized(15), odds: kit.Caption(""),
		hp: kit.NewBar("HP", kit.Accent), energy: kit.NewBar("Energy", kit.Info), effects: newStrip()}
	more := kit.MenuButton("", theme.MoreVerticalIcon(), func() []*fyne.MenuItem { return menuOf(b.targetDeeds(b.target)) }).Quiet()
	c.full = kit.Spaced(6,
		kit.Row(kit.Stretch(kit.Spaced(0, kit.Label("Target"), c.name)), c.defense, more),
		container.NewGridWithRows(1, c.hp, c.energy), c.effects.flow, kit.AtLeast(0, 32, c.odds),
		kit.Flow(keyButton("Damage", "D", func() { b.askAmount(combat.Damage) }), keyButton("Heal", "H", func() { b.askAmount(combat.Heal) }),
			keyButton("Condition", "C", b.impose)))
	c.empty = kit.Spaced(4, kit.Label("Target"), kit.Caption("Click anyone, or press J and K, to select them."))
	c.content = kit.InsetXY(12, 8, c.empty)
	return c
}

func (c *targetCard) refresh() {
	b, id, page := c.b, c.b.target, c.empty
	if id != combat.Nobody {
		page = c.full
		s := b.seat(id)
		c.name.SetToned(s.name, sideTone(s.look))
		c.defense.Set(fmt.Sprint("Defense ", b.m.Defense(id)))
		b.showPools(id, c.hp, c.energy)
		c.odds.Set(b.prospect())

		says := b.standing(id)
		plain := len(says)
		for _, chip := range s.chips {
			says = append(says, chip.Label)
		}
		c.effects.show(says, func(i int) fyne.CanvasObject {
			if i < plain {
				return kit.Chip(says[i], kit.Bad)
			}
			tone := kit.Info
			if s.chips[i-plain].Harmful {
				tone = kit.Warn
			}
			return kit.NewChoice(kit.FlatLook, kit.Chip(says[i], tone), func() { b.showEffect(b.target, i-plain) })
		})
	}
	if c.content.Objects[0] != page {
		kit.Replace(c.content, page)
	}
}

// prospect is how the default attack on the target would go.
func (b *Board) prospect() string {
	actor := b.actor()
	if !b.present(actor) || !b.present(b.target) || b.pending() || !b.enemies(actor, b.target) {
		return ""
	}
	p := b.m.PreviewAttack(b.m.DefaultAttack(actor, b.target))
	text := odds(p) + "."
	if p.Refusal != nil {
		text = "No attack: " + p.Refusal.Error() + "."
	}
	if p.Distance > 0 {
		text = fmt.Sprintf("%d ft away. %s", p.Distance, text)
	}
	return text
}

func odds(p combat.AttackPreview) string {
	return fmt.Sprintf("%s: %s to hit, %.1f damage expected", p.Weapon, kit.Percent(p.Hit), p.Expected)
}

func (b *Board) showEffect(id combat.ID, index int) {
	chip := b.seat(id).chips[index]
	b.host.Open(&kit.Dialog{Title: chip.Label, Confirm: "End it", Dismiss: "Close",
		Content:   kit.Column(kit.Body(chip.Text), kit.Caption(lasting(chip))),
		OnConfirm: func() error { return b.try(combat.Command{Kind: combat.Lift, Target: id, Index: index}) }})
}

func lasting(chip narrate.Chip) string {
	return kit.Capital(cmp.Or(chip.Until, "until it is ended")) + "."
}

// showBlock shows the target's frozen stat block.
func (b *Board) showBlock() {
	id := b.target
	block, f := b.m.Block(id), b.m.Fighter(id)
	stats := kit.Grid(guild.StatCount, 60)
	for _, s := range guild.AllStats() {
		stats.Objects = append(stats.Objects, kit.NewTile(s.Short(), guild.Signed(block.Stats[s]), "", nil))
	}
	var skills, attacks, powers []string
	for _, s := range guild.AllSkills()[1:] {
		skills = append(skills, fmt.Sprint(s, " ", guild.Signed(block.Skills[s])))
	}
	for _, a := range b.m.Attacks(id) {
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
	section("Defenses", fmt.Sprintf("Defense %d%s.", b.m.Defense(id), madeOf(b.m.DefenseParts(id))),
		fmt.Sprintf("Resilience %s, Ego %s. Speed %s.", guild.Signed(block.Resilience), guild.Signed(block.Ego), block.MovementText()))
	section("Skills", strings.Join(skills, ", "))
	section("Attacks", append(attacks, block.RoutineText())...)
	section("Talents and abilities", powers...)
	var effects []string
	for _, chip := range b.seat(id).chips {
		effects = append(effects, chip.Label+": "+chip.Text+" "+lasting(chip))
	}
	section("Now", effects...)
	if f.Patches+f.Grenades > 0 {
		section("Carries", kit.Count(f.Patches, "Trauma Patch", "Trauma Patches")+", "+kit.Count(f.Grenades, "grenade", "grenades"))
	}
	section("Tactics and notes", block.Notes)
	b.host.Open(&kit.Dialog{Title: b.m.Name(id), Width: 600, Content: body})
}

func attackSummary(a combat.AttackOption) string {
	if !a.Ranged {
		a.Range = 0
	}
	return a.Summary()
}
