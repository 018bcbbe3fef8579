// Package card draws a creature: its stat card, its place among the benchmarks, and how it fares against the party.
package card

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// New draws the stat card. Its attack and damage roll in the dice tray when tapped.
func New(host *kit.Host, r *guild.Ruleset, c *creature.Creature) fyne.CanvasObject {
	b, n := c.StatBlock(r), c.Numbers(r)
	card := r.Card(&b)
	about := card.About
	if c.Setting != "" {
		about += " · " + wording.Capital(c.Setting)
	}
	title := kit.Spaced(0, kit.Title(b.Name).Sized(22), kit.Line(about).Sized(12).Toned(kit.Muted))
	side := float32(46)
	if c.Picture != "" {
		side = 72
	}
	parts := []fyne.CanvasObject{
		kit.Row(kit.NewPortrait(host, side, b.Name, c.Picture), kit.Stretch(title), kit.Chip("Tier "+guild.Numeral(n.Tier), kit.Brass)),
		kit.CardText(c.Flavour).Italic().Toned(kit.Muted),
	}
	if b.Kind == guild.KindMinion {
		parts = append(parts, minions(r.MinionCard(&b)), kit.Label("The base creature"))
	}
	parts = append(parts, tiles(host, b.Name, n), kit.StatCard(&card, guild.CardLine{Label: "Tactics", Text: c.Tactics}))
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
func Notes(c *creature.Creature) fyne.CanvasObject { return kit.Card("Notes", kit.CardText(c.Notes)) }

func minions(group guild.Card) fyne.CanvasObject {
	return kit.RuleCorner(topic.Minions, kit.Callout(kit.Accent,
		kit.CardText(fmt.Sprintf("As minions: Defense %d, and one hit drops one", group.Defense)).Bold(),
		kit.CardText("They attack as one, last of all: "+group.Attacks[0].Text+".")))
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
