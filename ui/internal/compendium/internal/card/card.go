// Package card draws a creature: its stat card, its place among the benchmarks, and how it fares against the party.
package card

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
)

// New draws the stat card. Its attack and damage roll in the dice tray when tapped.
func New(host *kit.Host, r *guild.Ruleset, c *creature.Creature) fyne.CanvasObject {
	b, n := c.StatBlock(r), c.Numbers(r)
	title := kit.Spaced(0, kit.Title(b.Name).Sized(22), kit.Line(subtitle(c, &b)).Sized(12).Toned(kit.Muted))
	side := float32(46)
	if c.Picture != "" {
		side = 72
	}
	parts := []fyne.CanvasObject{
		kit.Row(kit.NewPortrait(host, side, b.Name, c.Picture), kit.Stretch(title), kit.Chip("Tier "+guild.Numeral(n.Tier), kit.Brass)),
		prose(c.Flavour).Italic().Toned(kit.Muted),
	}
	if b.Kind == guild.KindMinion {
		parts = append(parts, minions(r, &b), kit.Label("The base creature"))
	}
	parts = append(parts, tiles(host, b.Name, n), stats(&b), widget.NewSeparator(), kit.Spaced(kit.Tight+1, lines(r, c, &b)...))
	if len(c.Tags) > 0 {
		chips := kit.Flow()
		for _, tag := range c.Tags {
			chips.Objects = append(chips.Objects, kit.Chip(tag, kit.Muted))
		}
		parts = append(parts, chips)
	}
	return kit.Framed(kit.Brass, kit.Inset(12, kit.Column(parts...)))
}

// Notes shows a creature's notes apart from its card, since they can be long enough to push all else out of sight.
func Notes(c *creature.Creature) fyne.CanvasObject { return kit.Card("Notes", prose(c.Notes)) }

func subtitle(c *creature.Creature, b *guild.StatBlock) string {
	terms := []string{b.Kind.Label()}
	if b.Size != "" && b.Size != guild.Medium {
		terms = append(terms, kit.Capital(string(b.Size)))
	}
	if b.Level > 0 {
		terms = append(terms, fmt.Sprintf("Level %d", b.Level))
	}
	if c.Setting != "" {
		terms = append(terms, kit.Capital(c.Setting))
	}
	return strings.Join(terms, " · ")
}

func minions(r *guild.Ruleset, b *guild.StatBlock) fyne.CanvasObject {
	return kit.RuleCorner(topic.Minions, kit.Callout(kit.Accent,
		prose(fmt.Sprintf("As minions: Defense %d, and one hit drops one", b.Defense+r.Combat.MinionDefense)).Bold(),
		prose(fmt.Sprintf("Up to %d attack as one, last of all: +1 to hit for each, %s damage.", r.Combat.MinionGroup, r.Combat.MinionDamage))))
}

func tiles(host *kit.Host, name string, n creature.Numbers) fyne.CanvasObject {
	tile := func(label, value string, tapped func()) fyne.CanvasObject {
		t := kit.NewTile(label, value, "", tapped)
		if t.Value.Fitted(kit.Ellipsis); len(value) > 5 {
			t.Value.Sized(20)
		}
		return t
	}
	return container.NewGridWithColumns(4,
		tile("Attack", guild.Signed(n.Attack), func() { host.RollCheck(name+": attack", guild.Sum{{Label: "to hit", Value: n.Attack}}) }),
		tile("Defense", strconv.Itoa(n.Defense), nil),
		tile("HP", strconv.Itoa(n.HP), nil),
		tile("Damage", n.Damage.String(), func() { host.RollDice(name+": damage", n.Damage) }))
}

func stats(b *guild.StatBlock) fyne.CanvasObject {
	var cells []fyne.CanvasObject
	cell := func(label string, score int) {
		const center = fyne.TextAlignCenter
		cells = append(cells, kit.Spaced(0, kit.Label(label).Aligned(center), kit.Word(guild.Signed(score)).Bold().Aligned(center)))
	}
	for _, s := range guild.AllStats() {
		cell(s.Short(), b.Stats[s])
	}
	cell("Res", b.Resilience)
	cell("Ego", b.Ego)
	cell("Init", b.Initiative)
	return container.NewGridWithRows(1, cells...)
}

func lines(r *guild.Ruleset, c *creature.Creature, b *guild.StatBlock) (all []fyne.CanvasObject) {
	add := func(label, text string) {
		if text = strings.TrimSpace(text); text != "" {
			all = append(all, entry(label, text))
		}
	}
	add("Speed", b.MovementText())
	var trained []string
	for _, s := range guild.AllSkills()[1:] {
		if b.Skills[s] != b.Stats[s.Stat()] {
			trained = append(trained, s.String()+" "+guild.Signed(b.Skills[s]))
		}
	}
	add("Skills", strings.Join(trained, ", "))
	add("Each turn", b.RoutineText())
	for _, a := range b.Attacks {
		add(a.Name, a.Summary())
	}
	for _, a := range b.Abilities {
		all = append(all, entry(a.Name, strings.TrimSpace(a.Summary()+" "+a.Text)))
	}
	var known []string
	for _, t := range c.Talents {
		known = append(known, t.Text(r))
	}
	add("Talents", strings.Join(known, ", "))
	if b.MaxEnergy > 0 {
		add("Energy", fmt.Sprintf("%d, up to F%d, with %s", b.MaxEnergy, b.MaxForce, kit.Count(b.Slots, "slot", "slots")))
	}
	add("Tactics", c.Tactics)
	return all
}

func entry(label, text string) fyne.CanvasObject {
	return &fyne.Container{Layout: hanging{}, Objects: []fyne.CanvasObject{prose(label).Bold().Toned(kit.Accent), prose(text)}}
}

// prose shortens very long text, which the card redraws at every keystroke. The editor and the printed card have it all.
func prose(text string) *kit.Text {
	const longest = 1200
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return kit.Body(text).Sized(13)
}

// hanging sets a wrapped label in a margin, level with the first line of its text.
type hanging struct{}

func (hanging) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	margin := kit.Scaled(92)
	objects[0].Resize(fyne.NewSize(margin-kit.Gap, size.Height))
	objects[1].Move(fyne.NewPos(margin, 0))
	objects[1].Resize(fyne.NewSize(max(size.Width-margin, 0), size.Height))
}

func (hanging) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(kit.Scaled(200), max(objects[0].MinSize().Height, objects[1].MinSize().Height))
}
