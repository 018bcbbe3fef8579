package compendium

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestCellsPastedIntoNewGoToTheImportPreview(t *testing.T) {
	for text, isCells := range map[string]bool{
		"Rat\t1\t12\t5":                                 true,
		"Name\tStats\nRat\t+1/12/5":                     true,
		"name,attack,ac,hp\nRat,Bite +1,12,5":           true,
		strings.Repeat("Sewer Rat\t1\t12\t5\r\n", 2000): true,
		"Rat +1/12/5\nAl, the Boar\t+4/13/20":           false,
		"Al, the Boar":                                  false,
	} {
		r := shown(t, "")
		r.Run("New creature")
		lines, clipboard := r.Entry("Giant +6/12/12"), fyne.CurrentApp().Clipboard()
		clipboard.SetContent(text)
		lines.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
		if slices.Equal(r.handed, []string{"import " + text}) != isCells || (lines.Text == text) == isCells {
			t.Errorf("%.40q: the field holds %.40q, and %d texts were imported", text, lines.Text, len(r.handed))
		}
	}
}
