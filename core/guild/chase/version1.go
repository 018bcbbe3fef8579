package chase

import (
	"fmt"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat/narrate"
)

// A chase of library version 1 did its own fighting. This file reads what it stored; nothing here is written any more.

// Version1Boost is a Talent at work on a rider.
type Version1Boost struct {
	Seat    int            `json:"seat"`
	Talent  guild.TalentID `json:"talent"`
	Force   int            `json:"force"`
	OneShot bool           `json:"one_shot,omitempty"`
}

// Version1Turn is how much of a turn a rider had left or used.
type Version1Turn struct {
	Attacks     int  `json:"attacks,omitempty"`
	Activations int  `json:"activations,omitempty"`
	MoveSpent   bool `json:"move_spent,omitempty"`
}

// Version1Dice is the roll of an event that damaged or healed.
type Version1Dice struct {
	Damage dice.Expr `json:"damage,omitzero"`
	Faces  []int     `json:"faces,omitempty"`
	Soak   int       `json:"soak,omitempty"`
	TempHP int       `json:"temp_hp,omitempty"` // lost in place of HP
}

// upgrade hands the engine the Talents at work, and what is left of the turn, in a state of version 1.
func (sc *Scene) upgrade() {
	sc.OnEngine, sc.Misses = true, 0 // which were counted across turns
	for v := range sc.Runs {
		for seat := range sc.Runs[v].Crew {
			sc.upgradeRider(v, seat)
		}
		sc.Runs[v].Boosts = nil
	}
}

func (sc *Scene) upgradeRider(v, seat int) {
	if sc.Phase == Starting {
		return
	}
	id := sc.id(v, seat)
	sc.engine.Ready(id)
	for _, b := range sc.Runs[v].Boosts {
		ref, mode := sc.engine.Known(id, b.Talent), guild.Sustained
		switch {
		case b.Seat != seat || ref == 0 || b.OneShot && v != sc.Active():
			continue
		case b.OneShot:
			mode = guild.OneShot
		case sc.engine.Talent(ref).Group != guild.CombatTalent:
			mode = guild.AnyMode
		}
		sc.engine.PutToWork(id, ref, b.Force, mode)
	}
	if v != sc.Active() {
		return
	}
	old, turn := sc.Runs[v].Crew[seat].Version1Turn, &sc.engine.Fighter(id).Turn
	if old.Attacks < sc.engine.Remaining(sc.acting(seat)).Attacks {
		// The attacks that are left are the last of the routine, and then those of Multi-attack.
		routine := len(sc.engine.Block(id).Routine)
		last := min(max(old.Attacks, 0), routine)
		turn.Attack, turn.Routine, turn.ExtraAttacks = true, (1<<last-1)<<(routine-last), max(old.Attacks-last, 0)
	}
	turn.Activations, turn.Move = old.Activations, old.MoveSpent
}

// version1Line words the events that are the combat engine's to tell today.
func (c *Chase) version1Line(e Event) narrate.Line {
	who, other := c.Who(e.Vehicle, e.Seat), c.Who(e.Other, e.OtherSeat)
	switch e.Kind {
	case "attacked":
		return say(narrate.Plain, "%s %s %s (%s).", who, e.either("hits", "misses"), other, e.Text)
	case "free-attack":
		return say(narrate.Plain, "%s deals maximum damage and has a free attack.", who)
	case "damaged":
		return say(narrate.Harm, "%s takes %d damage and has %d HP.", who, e.Amount, e.Left)
	case "dodged":
		return say(narrate.Plain, "%s %s.", who, e.either("swerves, and halves the damage", "cannot swerve in time"))
	case "began-dying":
		return say(narrate.Harm, "%s is dying. Nobody sees the die.", who)
	case "bled":
		return say(narrate.Harm, "%s %s, at %d HP and a count of %d.",
			who, e.either("stops bleeding", "is still dying"), e.Left, e.From)
	case "aided":
		return say(narrate.Help, "%s stops %s's dying with %s.", who, other, e.Text)
	case "stabilized":
		return say(narrate.Help, "%s is stable at 0 HP.", who)
	case "died":
		return say(narrate.Harm, "%s is dead.", who)
	case "talent-used":
		return say(narrate.Plain, "%s spends %d Energy on %s.", who, e.From, e.Text)
	case "healed":
		if e.Text != "" {
			return say(narrate.Help, "%s's %s brings %s to %d HP.", who, e.Text, other, e.Left)
		}
		return say(narrate.Help, "%s patches up %s, who has %d HP.", who, other, e.Left)
	default:
		return narrate.Line{Text: e.Text}
	}
}

// version1Sums shows the dice of an event that rolled no d20.
func (e Event) version1Sums() string {
	if (e.Kind == "stabilized" || e.Kind == "died") && e.From > 0 {
		return fmt.Sprintf("the die shows %d, against a count of %d", e.From, e.Amount)
	}
	if e.Kind != "damaged" && e.Kind != "healed" {
		return ""
	}
	text := fmt.Sprintf("%s at its most: %d", e.Damage, e.From)
	if len(e.Faces) > 0 {
		text = fmt.Sprintf("%s: %s", e.Damage, dice.Result{Expr: e.Damage, Faces: e.Faces, Total: e.From})
	}
	if e.Soak > 0 {
		text += fmt.Sprintf(", less %d for armor", e.Soak)
	}
	if e.TempHP > 0 {
		text += fmt.Sprintf(", less %d temporary HP", e.TempHP)
	}
	return text
}

// whole reports whether there is a face for each die, or none at all.
func (d Version1Dice) whole() bool {
	thrown := 0
	for _, t := range d.Damage.Terms {
		thrown += max(t.Count, -t.Count)
	}
	return len(d.Faces) == 0 || len(d.Faces) == thrown
}
