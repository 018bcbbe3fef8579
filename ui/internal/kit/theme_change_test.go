package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func TestAViewPutAsideComesBackInTheNewTheme(t *testing.T) {
	word, stage := kit.Word("Aside"), container.NewStack()
	view := kit.Card("", word)
	kittest.New(t).ShowContent(stage)
	kit.Replace(stage, view)
	kit.Replace(stage)
	settings := fyne.CurrentApp().Settings()
	settings.SetTheme(kit.Theme{Appearance: kit.Dark})
	defer settings.SetTheme(kit.Theme{Appearance: kit.Light})
	kit.Replace(stage, view)
	if got := test.WidgetRenderer(word).Objects()[0].(*canvas.Text).Color; got != kit.Ink.Color() {
		t.Errorf("the ink is %v, want %v", got, kit.Ink.Color())
	}
}

func TestWhatARefreshDoesNotReachComesBackInTheNewThemeToo(t *testing.T) {
	rig, stage := kittest.New(t), container.NewStack()
	list := kit.NewList(false, func() int { return 1 }, func(int) kit.Item { return kit.Item{Title: "Row"} }, nil)
	list.CreateItem = func() fyne.CanvasObject {
		return kit.Row(kit.Word("Row"), kit.Card("", kit.NewButton("Button", nil, nil)))
	}
	list.UpdateItem = func(int, fyne.CanvasObject) {} // as when a row's text is unchanged
	rig.ShowContent(stage)
	kit.Replace(stage, list)
	rig.Sees("Row", "Button")
	kit.Replace(stage)
	settings := fyne.CurrentApp().Settings()
	settings.SetTheme(kit.Theme{Appearance: kit.Dark})
	defer settings.SetTheme(kit.Theme{Appearance: kit.Light})
	kit.Replace(stage, list)
	inked, onPaper := 0, false
	for _, text := range kittest.Find[*canvas.Text](rig.Window) {
		if text.Color == kit.Ink.Color() {
			inked++
		}
	}
	for _, shape := range kittest.Find[*canvas.Rectangle](rig.Window) {
		onPaper = onPaper || shape.FillColor == kit.Paper.Color()
	}
	if inked != 2 || !onPaper {
		t.Errorf("%d of 2 labels are in the new ink; the card is on the new paper: %v", inked, onPaper)
	}
}
