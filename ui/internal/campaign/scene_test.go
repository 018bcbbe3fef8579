package campaign_test

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func (tb *table) writeScenes(titles ...string) {
	tb.Run("New mission")
	for _, title := range titles {
		tb.Run("Add a scene")
		tb.Type(title)
	}
}

func (tb *table) hasScenes(want string) {
	tb.t.Helper()
	var titles []string
	for _, s := range tb.stored().Next().Scenes {
		titles = append(titles, s.Title)
	}
	tb.want("the scenes", fmt.Sprint(titles), want)
}

func TestScenesAreDraggedIntoAnotherOrder(t *testing.T) {
	tb := newTable(t)
	tb.writeScenes("Docks", "Vault", "Roof")
	var rows []fyne.Draggable
	for _, d := range kittest.Find[fyne.Draggable](tb.Window) {
		if fmt.Sprintf("%T", d) == "*kit.sortableRow" {
			rows = append(rows, d)
		}
	}
	rows[2].Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(0, -2*rows[2].(fyne.CanvasObject).Size().Height)})
	rows[2].DragEnd()
	tb.hasScenes("[Roof Docks Vault]")
	tb.Run("Move the scene later")
	tb.hasScenes("[Docks Roof Vault]")
	tb.screen.Undo()
	tb.screen.Undo()
	tb.hasScenes("[Docks Vault Roof]")
}

func TestAnAtLinksToSomeoneWhateverTheyAreCalledLater(t *testing.T) {
	tb := newTable(t)
	tb.writeScenes("Docks")
	tb.enter()
	tb.Type("> **Fog** hides @ad")
	tb.enter()
	tb.Type(".")
	tb.Press(fyne.KeyEscape)
	tb.want("the text", tb.stored().Next().Scenes[0].Text, "> **Fog** hides @Ada.")
	tb.Sees("READ ALOUD", "Fog hides Ada.")

	ada := tb.hero("ada")
	ada.Name = "Adelheid"
	tb.must(tb.Library.Save(ada))
	tb.screen.Show("")
	tb.Sees("Fog hides Adelheid.")
}

func TestASceneTextGrows(t *testing.T) {
	tb := newTable(t)
	tb.writeScenes("Docks")
	tb.enter()
	field := tb.Canvas().Focused().(*kit.Entry)
	before := field.MinSize().Height
	for range 10 {
		tb.Type("More.")
		tb.enter()
	}
	if after := field.MinSize().Height; after < 2*before-20 {
		t.Errorf("five rows are %v high, and twelve %v", before, after)
	}
}

// longScene opens a scene of 5,000 words, as just pasted.
func (tb *table) longScene() (text string) {
	tb.writeScenes("Docks")
	tb.enter()
	for i := range 100 {
		text += fmt.Sprintf("\n\nPart%d ", i) + strings.Repeat("The tollkeeper of @Ada counts coins twice. ", 7)
	}
	text = strings.TrimSpace(text)
	tb.Canvas().Focused().(*kit.Entry).Insert(text)
	return text
}

func TestALongSceneIsWrittenInPartsAndKeptWhole(t *testing.T) {
	tb := newTable(t)
	want := tb.longScene() + " End."
	tb.Type(" End.")
	if field := tb.Canvas().Focused().(*kit.Entry); len(field.Text) > 6000 {
		t.Errorf("the field holds %d bytes", len(field.Text))
	}
	tb.Press(fyne.KeyEscape)
	tb.Tap("Part50")
	tb.Press(fyne.KeyPageDown)
	tb.Type("!")
	got := tb.stored().Next().Scenes[0].Text
	if at := strings.Index(got, "!\n\nPart"); strings.Replace(got, "!", "", 1) != want ||
		at < strings.Index(got, "Part50") {
		t.Errorf("the scene has %d bytes of %d, with the new one at %d", len(got), len(want)+1, at)
	}
}

func BenchmarkTypingInAScene(b *testing.B) {
	tb := newTable(b)
	tb.longScene()
	tb.Type(" ")
	for b.Loop() {
		tb.Type("a")
		tb.Press(fyne.KeyBackspace)
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(2*b.N), "ms/key")
}

func TestCluesAreTickedInAnyScene(t *testing.T) {
	tb := newTable(t)
	tb.writeScenes("Docks", "Vault")
	tb.Run("Add a clue")
	for _, clue := range []string{"The key is brass", "The guard lies"} {
		tb.Type(clue)
		tb.enter()
	}
	tb.Run("Previous scene")
	kittest.Find[*kit.Check](tb.Window)[1].SetChecked(true)
	tb.Sees("1 of 2 found")
	d := tb.stored()
	tb.want("the second clue", d.Knows(d.Next().ID, d.Next().Clues[1].Key), true)
}

func TestAFightIsBuiltWithoutLosingOnesPlace(t *testing.T) {
	tb := newTable(t)
	tb.writeScenes("Docks", "Vault")
	tb.Run("Previous scene")
	tb.Tap("Fight…")
	tb.enter()
	fight := tb.stored().Next().Scenes[0].Encounter
	tb.want("the request", tb.Asked[0], "go encounters "+string(fight))
	tb.screen.Show("")
	tb.Sees("No foes yet")
}
