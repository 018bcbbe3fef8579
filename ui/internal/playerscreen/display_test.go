package playerscreen

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/tabledice"
	"guildhall/core/players"
	"guildhall/core/prose"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func crowd(n int) (figures []players.Figure) {
	for i := range n {
		figures = append(figures, players.Figure{Name: fmt.Sprint("Someone with a very long name ", i), Foe: i%3 > 0,
			Active: i == 1, State: "Prone, Slowed", Pools: []players.Pool{players.Exact(players.HP, i, n)}})
	}
	return figures
}

func TestEveryViewFitsAnyScreenWithAllItsFigures(t *testing.T) {
	rolls := slices.Repeat([]players.Roll{{Result: tabledice.Result{Verdict: "Hit", Natural: 9, Total: 12}}}, 9)
	vehicles := crowd(7)
	for i := range vehicles {
		vehicles[i].Vehicle, vehicles[i].Crew = i > 0, crowd(3*i)
	}
	text := func(paragraphs int) players.Page {
		paragraph := strings.Repeat("The tide is out. ", 12) + "\n\n"
		return players.Page{Title: "Log"}.With(prose.Parse(strings.Repeat(paragraph, paragraphs), nil))
	}
	d := newDisplay(kittest.New(t).Host)
	for i, c := range []struct {
		view  players.View
		faces int
	}{
		{nil, 0}, {text(1), 0}, {text(12), 0}, {text(80), 0},
		{players.Scene{Title: "Docks", Party: crowd(14), Met: crowd(9)}, 23},
		{players.Play{Figures: crowd(2)}, 2},
		{players.Play{Figures: crowd(60), Rolls: rolls}, 60},
		{players.Play{Figures: vehicles, Road: make([]players.Space, 8)}, 2 + 63},
	} {
		for _, size := range []fyne.Size{fyne.NewSize(1920, 1080), fyne.NewSize(800, 600), fyne.NewSize(720, 1280)} {
			d.view = c.view
			faces := 0
			for _, o := range d.draw(size) {
				if _, ok := o.(*kit.Portrait); ok {
					faces++
				}
				near, far := o.Position(), o.Position().Add(o.Size())
				if !(near.X >= -1 && near.Y >= -1 && far.X <= size.Width+1 && far.Y <= size.Height+1) {
					t.Errorf("view %d at %v has a %T from %v to %v", i, size, o, near, far)
				}
			}
			if faces != c.faces {
				t.Errorf("view %d at %v has %d faces, want %d", i, size, faces, c.faces)
			}
		}
	}
}
