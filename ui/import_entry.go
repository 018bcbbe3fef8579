package ui

import (
	"fyne.io/fyne/v2"

	"guildhall/core/record"
	"guildhall/storage/exchange"
	"guildhall/ui/internal/compendium"
	"guildhall/ui/internal/heroes"
	"guildhall/ui/internal/kit"
)

var outcomeSentences = map[exchange.Outcome]string{
	exchange.Added:     "It will be added.",
	exchange.Updated:   "Yours will be updated. Your present version goes to the trash, where you can restore it.",
	exchange.Replaced:  "It will take the place of the bestiary's, which goes to the trash, where you can restore it.",
	exchange.Deleted:   "It was deleted from the bestiary where this export was made, so it goes to the trash here.",
	exchange.Unchanged: "It is already here, and nothing changes.",
	exchange.Kept:      "Yours stays as it is.",
	exchange.Skipped:   "It will be left out.",
}

func choiceLabel(e *exchange.Entry, c exchange.Choice) string {
	labels := map[exchange.Choice]string{exchange.Add: "Keep both", exchange.Update: "Update mine",
		exchange.Replace: "Replace mine", exchange.Skip: "Keep mine"}
	switch {
	case e.Map != nil && c == exchange.Replace:
		return "Replace the map in mine"
	case e.Differs:
	case e.Choices[0] == exchange.Add:
		labels = map[exchange.Choice]string{exchange.Add: "Add", exchange.Skip: "Leave out"}
	default:
		labels[exchange.Replace] = "Delete mine"
	}
	return labels[c]
}

// showEntry shows the choices for one entry, every field that it changes, and its card if it has one.
func (p *importPreview) showEntry(i int) {
	e := p.rows[i]
	column := []fyne.CanvasObject{kit.Heading(e.Title)}
	if len(e.Choices) > 0 {
		label := func(c exchange.Choice) string { return choiceLabel(e, c) }
		column = append(column, kit.NewSegments(e.Choices, label, e.Choice, func(c exchange.Choice) {
			p.change(func() { e.Choose(c) })
		}))
	}
	column = append(column, kit.Body(outcomeSentences[e.Outcome]),
		changeList(kit.Info, "What changes:", e.Changes),
		changeList(kit.Muted, "Not taken from the file:", e.NotTaken))
	var card fyne.CanvasObject
	switch {
	case e.Hero != nil:
		var breaches []string
		for _, problem := range e.Hero.Breaches(p.rules) {
			breaches = append(breaches, map[bool]string{true: "Already allowed: "}[problem.Allowed]+problem.Text)
		}
		column = append(column,
			findings(kit.Warn, "Breaks the rules. The scores are kept, and you can allow them on the sheet:", breaches),
			changeList(kit.Brass, "This campaign's rules change what the website shows:", e.Preset),
			findings(kit.Muted, "Also worth knowing:", e.Notes))
		card = kit.AtLeast(350, 0, kit.Scrolling(heroes.Card(p.host, p.rules, e.Hero)))
	case e.Map != nil:
		column, card = append(column, p.mapFindings(e)...), p.mapCard(e.Map)
	case e.Creature != nil:
		card = kit.AtLeast(420, 0, kit.Scrolling(compendium.Card(p.host, p.rules, e.Creature)))
	}
	kit.Replace(p.detail, kit.Border(nil, nil, nil, card, kit.Scrolling(column...)))
}

func changeList(tone kit.Tone, heading string, changes []record.Change) fyne.CanvasObject {
	var lines []string
	for _, c := range changes {
		lines = append(lines, c.String())
	}
	return findings(tone, heading, lines)
}

// findings lists lines under a heading, and takes no room if there are none.
func findings(tone kit.Tone, heading string, lines []string) fyne.CanvasObject {
	if len(lines) == 0 {
		return kit.Column()
	}
	objects := []fyne.CanvasObject{kit.Body(heading).Bold()}
	for _, line := range lines {
		objects = append(objects, kit.Body("• "+line).Sized(13))
	}
	return kit.Callout(tone, objects...)
}
