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
