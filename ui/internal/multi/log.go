package multi

import (
	"strconv"

	"fyne.io/fyne/v2"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

var logTones = [...]kit.Tone{
	multi.Detail: kit.Muted, multi.Plain: kit.Ink, multi.Headline: kit.Ink,
	multi.Good: kit.Accent, multi.Bad: kit.Bad, multi.Fantastic: kit.Brass,
}

// buildLog shows the last step's dice above the log.
func (v *scenarioView) buildLog() fyne.CanvasObject {
	lastRoll, log := kit.Column(), kit.NewLog()
	panel := kit.Border(kit.InsetXY(kit.Gap, 4, kit.Column(kit.Label("Log"), lastRoll)), nil, nil, nil, log)
	v.Watch(func() {
		s, steps := v.game.State(), v.game.Log()
		kit.Replace(lastRoll, rollsOf(s, v.game.Step().Events)...)
		// Fyne forgets to make room for the dice when the log grows in the same frame.
		panel.Layout.Layout(panel.Objects, panel.Size())
		log.Set(len(steps), func(i int) []kit.LogEntry { return logEntries(s, steps[i]) })
	})
	return panel
}

// logEntries words one step. Its first line is a heading, so that the steps stand apart.
func logEntries(s *multi.State, events []multi.Event) (entries []kit.LogEntry) {
	for i, e := range events {
		line := s.Tell(e)
		entry := kit.LogEntry{Text: line.Text, Detail: line.Sum, Tone: logTones[line.Tone]}
		entry.Heading = i == 0 && line.Tone == multi.Headline
		entries = append(entries, entry)
	}
	return entries
}

// rollsOf draws the dice of a step, each in the colour of its stat.
func rollsOf(s *multi.State, events []multi.Event) (rows []fyne.CanvasObject) {
	for _, e := range events {
		if e.Roll == nil {
			continue
		}
		row, faces := kit.Row(kit.Stretch(kit.Line(s.NameOf(e.Who)).Bold())), e.Roll.Faces
		for _, stat := range multi.Stats() {
			if e.Dice.Has(stat) && len(faces) > 0 {
				row.Add(kit.NewD6(26, faces[0], tones[stat]))
				faces = faces[1:]
			}
		}
		score := kit.Word(strconv.Itoa(e.Roll.Score)).Sized(24).Bold().Aligned(fyne.TextAlignTrailing)
		row.Add(kit.AtLeast(28, 0, score))
		if rows = append(rows, row); e.Roll.Triple().Fantastic() {
			rows = append(rows, kit.Heading("A Fantastic Action!").Toned(kit.Brass).Aligned(fyne.TextAlignTrailing))
		}
	}
	if rows == nil {
		return nil
	}
	return []fyne.CanvasObject{framed(6, rows...)}
}
