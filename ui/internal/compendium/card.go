package compendium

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

// Card draws a creature's stat card. Its attack and damage roll in the dice tray when tapped.
func Card(host *kit.Host, r *guild.Ruleset, c *creature.Creature) fyne.CanvasObject {
	b, n := c.StatBlock(r), c.Numbers(r)
	card, more := r.Card(&b), []guild.CardLine{{Label: "Tactics", Text: c.Tactics}}
	figures := tiles(host, b.Name, n)
	if b.Kind == guild.KindMinion {
		card, more = r.MinionCard(&b), append(more, guild.CardLine{Label: "On its own", Text: n.String()})
		full := r.Combat.MinionGroup
		group := creature.Numbers{Attack: full, Defense: card.Defense, HP: 1, Damage: r.Combat.MinionDamage}
		note := kit.CardText(fmt.Sprintf("A group of %d attacks as one, last of all. One hit drops a minion.", full))
		figures = kit.Column(tiles(host, b.Name, group), kit.Row(kit.Stretch(note), kit.NewRuleMark(topic.Minions)))
	}
	about := card.About
	if c.Setting != "" {
		about += " · " + wording.Capital(c.Setting)
	}
	title := kit.Spaced(0, kit.Title(b.Name).Sized(22), kit.Line(about).Sized(12).Toned(kit.Muted))
	size := float32(46)
	if c.Picture != "" {
		size = 72
	}
	portrait := kit.NewPortrait(host, size, b.Name, c.Picture).SetFace(b.Face)
	parts := []fyne.CanvasObject{
		kit.Row(portrait, kit.Stretch(title), kit.Chip(tierLabel(n.Tier), kit.Brass)),
		kit.CardText(c.Flavour).Italic().Toned(kit.Muted),
	}
	parts = append(parts, figures, kit.StatCard(&card, more...))
	if len(c.Tags) > 0 {
		chips := kit.Flow()
		for _, tag := range c.Tags {
			chips.Objects = append(chips.Objects, kit.Chip(tag, kit.Muted))
		}
		parts = append(parts, chips)
	}
	return kit.Framed(kit.Brass, kit.Inset(12, kit.Column(parts...)))
}

func tiles(host *kit.Host, name string, n creature.Numbers) fyne.CanvasObject {
	tile := func(label, value string, tapped func()) fyne.CanvasObject {
		t := kit.NewTile(label, value, "", tapped)
		if t.Value.Fitted(kit.Ellipsis); len(value) > 5 {
			t.Value.Sized(20)
		}
		return t
	}
	toHit := guild.Sum{{Label: "to hit", Value: n.Attack}}
	return container.NewGridWithColumns(4,
		tile("Attack", guild.Signed(n.Attack), func() { host.RollCheck(name+": attack", toHit) }),
		tile("Defense", strconv.Itoa(n.Defense), nil),
		tile("HP", strconv.Itoa(n.HP), nil),
		tile("Damage", n.Damage.String(), func() { host.RollDice(name+": damage", n.Damage) }))
}
