package fight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/combat/narrate"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/tactics"
	"guildhall/core/wording"
)

// Intent is what a creature means to do with the rest of its turn. What follows its first roll may yet change.
type Intent struct {
	Who combat.ID
	// Steps say it in order: "Move 20 ft to F7", "Axe at Brakka: 55% to hit, 4.2 damage expected".
	Steps []string
	// Target is the first enemy that it goes for, and Caught all whom it aims anything at.
	Target combat.ID
	Caught []combat.ID
	// Path is all its walking, and Area the squares of what it aims. ActsFrom is where it stands to do that.
	Path, Area []grid.Cell
	ActsFrom   grid.Cell
	// MoveCommands is the Autoplay.Commands that make only the move before it acts, or 0 if there is none.
	MoveCommands int
}

// Intent plays the turn that the fight waits for on a copy, in which every d20 shows a 2. That reads none of the dice
// to come, and drops nobody by a lucky hit. The target is as for Autoplay.
func (s *Session) Intent(target combat.ID) Intent {
	e, now := s.Fork(), turnOf(s.State())
	intent := Intent{Who: tactics.Decider(e.State())}
	chooser := tactics.Appraise(e, tactics.Options{Target: target}).Chooser(e)
	ownTurn, acted := now.active == intent.Who, false
	for played := 0; turnOf(e.State()) == now && e.Fighter(intent.Who).Present() && played <= mostCommands; {
		c, asked := combat.Command{Kind: combat.Decline}, e.State().Pending.Question != combat.NoQuestion
		if tactics.Decider(e.State()) == intent.Who && waitsForCreature(e) {
			if c = nextCommand(e, chooser, played); !acted {
				intent.ActsFrom = e.Fighter(intent.Who).At
			}
			acted = intent.add(e, c) || acted
		} else if !ownTurn || !asked {
			break
		}
		if !asked {
			if played++; isMovement(c.Kind) && !acted {
				intent.MoveCommands = played
			}
		}
		if _, err := e.Apply(withLowDice(e, c)); err != nil {
			break
		}
	}
	if len(intent.Steps) == 0 {
		intent.Steps = []string{"End the turn"}
	}
	return intent
}

func withLowDice(e *combat.Engine, c combat.Command) combat.Command {
	for die, more, _ := e.NextDie(c); more; die, more, _ = e.NextDie(c) {
		face := (die.Sides + 1) / 2
		if die.Sides == 20 {
			face = 2
		} else if die.For == combat.ForDamage {
			face = 1
		}
		c.Dice = append(c.Dice, face)
	}
	return c
}

func isMovement(k combat.CommandKind) bool {
	return k == combat.Move || k == combat.Step || k == combat.Stand || k == combat.OpenDoor
}

// add words a command that is about to be played, and reports whether it is aimed at anyone else.
func (p *Intent) add(e *combat.Engine, c combat.Command) (aimed bool) {
	var caught []combat.ID
	if c.Target != combat.Nobody {
		caught = []combat.ID{c.Target}
	}
	text := plainSteps[c.Kind]
	switch d := e.State().Pending; {
	case c.Kind == combat.Attack || c.Kind == combat.Accept && d.Question.OffersAttack():
		target := cmp.Or(c.Target, d.Against)
		text = Odds(e.PreviewAttack(c), e.Name(target), target != combat.Nobody && e.Block(target).Minions)
	case c.Kind == combat.Move:
		text = p.walk(e, c)
	case c.Kind == combat.Step && c.At != nil:
		text, p.Path = "Take the free step to "+c.At.String(), append(p.Path, *c.At)
	case c.Kind == combat.UseAbility || c.Kind == combat.UseTalent || c.Kind == combat.ThrowGrenade,
		c.Kind == combat.Accept && d.Question == combat.AskAbility:
		text, caught = p.use(e, c)
	case c.Kind == combat.Accept || c.Kind == combat.Decline:
		prompt, _ := narrate.Question(e)
		answer := prompt.Answers[0]
		if c.Kind == combat.Decline {
			answer = prompt.Answers[len(prompt.Answers)-1]
		}
		text = prompt.Title + ": " + strings.ToLower(answer.Label)
	case c.Kind == combat.Draw:
		text = ""
	case c.Kind == combat.Leave:
		text = map[combat.Status]string{combat.Fled: "Flee", combat.Surrendered: "Surrender"}[c.Status]
	case strings.Contains(text, "%s"):
		text = fmt.Sprintf(text, e.Name(cmp.Or(c.Target, p.Who)))
	}
	if text != "" {
		p.Steps = append(p.Steps, text)
	}
	for _, id := range caught {
		if id != p.Who && !slices.Contains(p.Caught, id) {
			p.Caught = append(p.Caught, id)
		}
		aimed = aimed || id != p.Who
		if p.Target == combat.Nobody && e.Fighter(id).Side.Opposes(e.Fighter(p.Who).Side) {
			p.Target = id
		}
	}
	return aimed
}

var plainSteps = map[combat.CommandKind]string{
	combat.Stand: "Stand up", combat.Step: "Take the free step", combat.OpenDoor: "Open the door",
	combat.ShutDoor: "Shut the door", combat.PickUp: "Pick up the weapon", combat.BreakFree: "Try to break free",
	combat.Squeeze: "Squeeze %s", combat.Breach: "Attack the conjured wall", combat.Empower: "Give its weapon a range",
	combat.UsePatches: "Patch up %s", combat.FirstAid: "Give first aid to %s", combat.Spot: "Look for %s",
	combat.Cow: "Try to cow %s",
}

func (p *Intent) walk(e *combat.Engine, c combat.Command) string {
	move, verb := e.PreviewMove(c), "Move"
	if c.Flying {
		verb = "Fly"
	} else if c.Sprint {
		verb = "Sprint"
	}
	text := fmt.Sprintf("%s %d ft", verb, move.Feet)
	if p.Path = append(p.Path, move.Path...); c.At != nil {
		text += " to " + c.At.String()
	}
	if move.Doors > 0 {
		text += ", opening " + wording.Count(move.Doors, "door", "doors")
	}
	for _, h := range move.Hazards {
		text += ", through " + h.Title()
	}
	if len(move.Threats) > 0 {
		text += ", risking a Threat Response from " + names(e, move.Threats)
	}
	return text
}

func (p *Intent) use(e *combat.Engine, c combat.Command) (text string, caught []combat.ID) {
	var ability *guild.Ability
	switch text = "A grenade"; c.Kind {
	case combat.UseTalent:
		text = e.Talent(c.Talent).Name
	case combat.UseAbility, combat.Accept:
		ability = &e.Block(p.Who).Abilities[c.Index]
		text = ability.Name
	default:
	}
	area := e.PreviewArea(c)
	p.Area = append(p.Area, area.Cells...)
	var others []string
	for _, id := range area.Caught {
		name := e.Name(id)
		if ability != nil {
			if chance, rolls := e.ChanceToResist(ability, id); rolls {
				name += " (" + wording.Percent(chance) + " to resist)"
			}
		}
		if id != p.Who {
			others = append(others, name)
		}
	}
	if len(others) > 0 {
		text += " on " + strings.Join(others, ", ")
	}
	if area.Roll.Chance > 0 {
		text += ": " + wording.Percent(area.Roll.Chance) + " to land"
	}
	return text, area.Caught
}

func names(e *combat.Engine, ids []combat.ID) string {
	var all []string
	for _, id := range ids {
		all = append(all, e.Name(id))
	}
	return strings.Join(all, ", ")
}

// Odds is how an attack would go, on someone if a name is given.
func Odds(p combat.AttackPreview, target string, onMinions bool) string {
	attack := p.Weapon
	if target != "" {
		attack += " at " + target
	}
	if onMinions {
		return fmt.Sprintf("%s: %s to hit, which kills one", attack, wording.Percent(p.Hit))
	}
	return fmt.Sprintf("%s: %s to hit, %.1f damage expected", attack, wording.Percent(p.Hit), p.Expected)
}
