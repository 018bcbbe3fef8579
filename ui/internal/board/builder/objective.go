package builder

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

var goalLabels = []string{combat.LastFoe: "Defeat every foe", combat.HoldOut: "Hold out for",
	combat.ReachPlace: "Reach a place", combat.DefeatLeader: "Defeat the leader"}

// objectiveCard says how the party wins, and whom it must not lose.
func (b *Builder) objectiveCard() fyne.CanvasObject {
	f := b.roster
	goal := form.ChoiceVia(f, combat.AllGoals(), func(g combat.Goal) string { return goalLabels[g] },
		func(e *encounter.Encounter) combat.Goal { return e.Objective.Goal }, (*encounter.Encounter).SetGoal)
	with := func(g combat.Goal, objects ...fyne.CanvasObject) fyne.CanvasObject {
		return f.ShownIf(func(e *encounter.Encounter) bool { return e.Objective.Goal == g }, kit.Row(objects...))
	}
	rounds := f.NumberVia(1, encounter.MaxRound, func(e *encounter.Encounter) int { return e.Objective.RoundsToHold() },
		func(e *encounter.Encounter, n int) { e.Objective.Rounds = n })
	everyone := form.Choice(f, []bool{false, true},
		func(all bool) string { return map[bool]string{false: "Any Hero", true: "Every Hero"}[all] },
		func(e *encounter.Encounter) *bool { return &e.Objective.Everyone })
	isAlly := func(p pick) bool { return !p.isGroup() || b.Doc().Groups[p.group].Ally }
	leader := whoChoice(f, func(p pick) bool { return !isAlly(p) },
		func(e *encounter.Encounter) pick { return pick{group: e.Leader()} },
		func(e *encounter.Encounter, w encounter.Who) { e.Objective.Leader = w })
	protect := whoChoice(f, isAlly, func(e *encounter.Encounter) pick { return pickOf(e, e.Protected()) },
		func(e *encounter.Encounter, w encounter.Who) { e.Objective.Protect = w })
	meaning := kit.Caption("")
	f.Watch(func() {
		text, tone := explainObjective(b.Doc())
		meaning.SetToned(text, tone)
		kit.ShowIf(meaning, text != "")
	})
	label := func(text string) fyne.CanvasObject { return kit.AtLeast(84, 0, kit.Label(text)) }
	return kit.Card("Objective",
		kit.Row(label("To win"), goal, with(combat.HoldOut, rounds, kit.Word("rounds")),
			with(combat.ReachPlace, everyone, kit.NewButton("Pick it on the map", nil, b.pickPlace)),
			with(combat.DefeatLeader, leader)),
		kit.Row(label("Keep alive"), protect), meaning)
}

func explainObjective(e *encounter.Encounter) (string, kit.Tone) {
	if e.Objective.Goal == combat.ReachPlace && e.Goal() != combat.ReachPlace {
		return "The place does not count until you pick it on the map.", kit.Warn
	}
	text := e.DescribeObjective()
	if e.Protected() != (encounter.Who{}) {
		text += " The party loses if they fall."
	}
	if e.Goal() != combat.LastFoe {
		text += " Defeating every foe wins too."
	}
	return text, kit.Muted
}

// pickPlace turns to the map for the squares that the party must reach.
func (b *Builder) pickPlace() {
	b.DrawMap()
	const advice = "Click the square that the party must reach, or drag across several."
	b.mapPage.tools.PickArea(advice, func(from, to grid.Cell) {
		b.Edit("", func(e *encounter.Encounter) { e.Objective.Place = &encounter.Place{From: from, To: to} })
	})
}
