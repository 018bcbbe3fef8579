package multi

import (
	"strconv"

	"fyne.io/fyne/v2"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
)

var logTones = [...]kit.Tone{multi.Detail: kit.Muted, multi.Plain: kit.Ink, multi.Headline: kit.Ink, multi.Good: kit.Accent, multi.Bad: kit.Bad, multi.Fantastic: kit.Brass}

// logEntries words one step. Its first line is a heading, so that the steps stand apart.
func logEntries(s *multi.State, events []multi.Event) (entries []kit.LogEntry) {
	for i, e := range events {
		line := s.Tell(e)
		entries = append(entries, kit.LogEntry{Text: line.Text, Detail: line.Sum, Tone: logTones[line.Tone], Heading: i == 0 && line.Tone == multi.Headline})
	}
	return entries
}

// rollsOf draws the dice of a step, each in the colour of its stat.
func rollsOf(s *multi.State, events []multi.Event) (rows []fyne.CanvasObject) {
	for _, e := range events {
		if e.Roll == nil {
			continue
		}
		row, faces := kit.Row(kit.Stretch(kit.Line(s.Cast[e.Who].Name).Bold())), e.Roll.Faces
		for _, stat := range multi.Stats() {
			if e.Dice.Has(stat) && len(faces) > 0 {
				row.Add(newDie(26, faces[0], tones[stat]))
				faces = faces[1:]
			}
		}
		row.Add(kit.AtLeast(28, 0, kit.Word(strconv.Itoa(e.Roll.Score)).Sized(24).Bold().Aligned(fyne.TextAlignTrailing)))
		if rows = append(rows, row); e.Roll.Triple().Fantastic() {
			rows = append(rows, kit.Heading("A Fantastic Action!").Toned(kit.Brass).Aligned(fyne.TextAlignTrailing))
		}
	}
	if rows == nil {
		return nil
	}
	return []fyne.CanvasObject{kit.Framed(kit.Hairline, kit.InsetXY(10, 6, kit.Spaced(kit.Tight, rows...)))}
}
