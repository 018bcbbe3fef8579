package play

import (
	"fmt"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
	"guildhall/core/wording"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

var doorNames = map[grid.Barrier]string{
	grid.OpenedDoor: "Open door", grid.ShutDoor: "Door", grid.LockedDoor: "Locked door", grid.SecretDoor: "Secret door",
}

// pointedDoor is the door that fills a square, or the one on its side that the pointer is at.
func (m *battleMap) pointedDoor(at grid.Cell) (grid.Edge, bool) {
	ground := m.b.State().Map
	if whole := (grid.Edge{At: at, Side: grid.Whole}); ground.Barrier(whole).IsDoor() {
		return whole, true
	}
	edge, near := m.view.PointedEdge()
	return edge, near && ground.Barrier(edge).IsDoor()
}

func (m *battleMap) doorHint(door grid.Edge) mapview.Hint {
	ground, c := m.b.State().Map, m.b.DoorCommand(m.b.actor(), door)
	hint := mapview.Hint{Edges: ground.Doorway(door), Lines: []string{doorNames[ground.Barrier(door)]}}
	hint.Lines = append(hint.Lines, "Click: "+m.b.doorDeed(c), m.b.doorPrice(c))
	return withRefusal(hint, m.b.Check(c))
}

// doorDeed says what a command does to a door: "Brakka opens the door".
func (b *Board) doorDeed(c combat.Command) string {
	verb := map[combat.CommandKind]string{combat.OpenDoor: "open", combat.ShutDoor: "shut"}[c.Kind]
	switch {
	case c.Actor == combat.Nobody:
		return verb + " it"
	case c.Test == nil:
		return fmt.Sprintf("%s %ss it", b.Name(c.Actor), verb)
	case b.State().Map.Barrier(*c.Door) == grid.SecretDoor:
		return b.Name(c.Actor) + " searches for it"
	}
	return b.Name(c.Actor) + " tries the lock"
}

func (b *Board) doorPrice(c combat.Command) string {
	switch {
	case c.Actor == combat.Nobody:
		return "The GM's move: nothing is spent"
	case c.Test != nil:
		return fmt.Sprintf("%s against TN %d, for the skill action", c.Test.Score.Label(), c.Test.TN.TN)
	}
	return fmt.Sprintf("It costs %d ft of movement", b.Fight().Rules.Combat.Square)
}

// useDoor makes a door's command. For one that takes a check, the GM can first change the skill and the TN.
func (b *Board) useDoor(c combat.Command) {
	if c.Test == nil {
		b.do(c)
		return
	}
	f, test := b.newForm(c), c.Test
	withBonus := func(s combat.Score) string { return s.Label() + " " + guild.Signed(b.Bonus(c.Actor, s)) }
	f.add(choice(f, "Rolls", combat.AllScores(), withBonus, &test.Score),
		kit.Grid(3, 110, f.number("TN", &test.TN.TN, 0, guild.MaxScore),
			f.who("Assisted by", "Nobody", &test.Helper, b.alliesOf(c.Actor)), f.bonus("Add", &f.command.Bonus)),
		f.Text(kit.Body("").Bold(), func() string {
			p := b.PreviewRoll(f.command)
			return fmt.Sprintf("%s against TN %d: %s to open it", withD20(p.Modifiers), p.TN, wording.Percent(p.Chance))
		}))
	f.open(b.doorDeed(c), "Roll", b.try)
}

// doorActions are for the doors that someone stands at.
func (b *Board) doorActions(id combat.ID) (actions []action) {
	for _, door := range b.DoorsBeside(id) {
		c := b.DoorCommand(id, door)
		if c.Actor == combat.Nobody {
			continue
		}
		title := "Open the door"
		switch barrier := b.State().Map.Barrier(door); {
		case c.Kind == combat.ShutDoor:
			title = "Shut the door"
		case c.Test != nil && barrier == grid.SecretDoor:
			title = "Search for the secret door"
		case c.Test != nil:
			title = "Try the lock"
		}
		actions = append(actions, action{title: title, detail: "By " + door.At.String() + ". " + b.doorPrice(c) + ".",
			urgent: c.Kind == combat.OpenDoor, run: func() { b.useDoor(c) }})
	}
	return actions
}

// gmDoorActions change a door at no cost to anyone.
func (b *Board) gmDoorActions(door grid.Edge) (actions []action) {
	ground := b.State().Map
	for _, to := range []struct {
		title   string
		barrier grid.Barrier
	}{
		{"Open it", grid.OpenedDoor}, {"Make it shut and unlocked", grid.ShutDoor}, {"Lock it", grid.LockedDoor},
		{"Make it secret", grid.SecretDoor},
	} {
		changed := ground.Clone()
		changed.SetBarrier(to.barrier, ground.Doorway(door)...)
		c := combat.Command{Kind: combat.ReplaceMap, Map: changed}
		if to.barrier == grid.OpenedDoor {
			c = combat.Command{Kind: combat.OpenDoor, Door: &door}
		}
		if to.barrier != ground.Barrier(door) && changed.Barrier(door) == to.barrier {
			actions = append(actions, newAction(to.title, gmsCall, func() { b.do(c) }))
		}
	}
	return actions
}
