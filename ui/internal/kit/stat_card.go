package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild"
)

// StatCard draws the scores and lines of a stat block, and then any more lines that have something to say.
func StatCard(card *guild.Card, more ...guild.CardLine) fyne.CanvasObject {
	scores := container.NewGridWithRows(1)
	score := func(label, figure string) {
		const center = fyne.TextAlignCenter
		scores.Add(Spaced(0, Label(label).Aligned(center), Word(figure).Bold().Aligned(center)))
	}
	for _, stat := range card.Stats {
		score(stat.Label, stat.Text)
	}
	score("Res", card.Resilience)
	score("Ego", card.Ego)
	score("Init", card.Initiative)
	lines := Spaced(Tight + 1)
	for _, line := range card.Lines() {
		lines.Objects = append(lines.Objects, cardLine(line))
	}
	for _, line := range more {
		if line.Text != "" {
			lines.Objects = append(lines.Objects, cardLine(line))
		}
	}
	return Column(scores, widget.NewSeparator(), lines)
}

func cardLine(line guild.CardLine) fyne.CanvasObject {
	label := CardText(line.Label).Bold().Toned(Accent)
	return &fyne.Container{Layout: hangingLayout{}, Objects: []fyne.CanvasObject{label, CardText(line.Text)}}
}

// CardText is a paragraph of a card. It shortens very long text, since a card is redrawn at every keystroke.
func CardText(text string) *Text {
	const longest = 1200
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return Body(text).Sized(13)
}

// hangingLayout sets a wrapped label in a margin, level with the first line of its text.
type hangingLayout struct{}

func (hangingLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	margin := Scaled(92)
	objects[0].Resize(fyne.NewSize(margin-Gap, size.Height))
	objects[1].Move(fyne.NewPos(margin, 0))
	objects[1].Resize(fyne.NewSize(max(size.Width-margin, 0), size.Height))
}

func (hangingLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(Scaled(200), max(objects[0].MinSize().Height, objects[1].MinSize().Height))
}
