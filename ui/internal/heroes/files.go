package heroes

import (
	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/ui/internal/heroes/internal/panel"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// Files reads and writes the website's hero files.
type Files struct {
	// Import asks for files, previews them, and imports them on the GM's word.
	Import func()
	Name   func(h *hero.Hero) string
	Export func(path string, h *hero.Hero) error
}

func (s *Screen) export() {
	h := s.desk.Hero().Clone()
	s.host.PickTarget("Export "+h.Title(), s.deps.Files.Name(&h), func(path string) error {
		err := s.deps.Files.Export(path, &h)
		if err == nil {
			s.host.Toast("Exported " + h.Title() + " to " + path + ".")
		}
		return err
	})
}

func (s *Screen) pickImport() { s.deps.Files.Import() }

// Card shows a whole Hero in one narrow column, to be read and not edited.
func Card(host *kit.Host, r *guild.Ruleset, h *hero.Hero) fyne.CanvasObject {
	return panel.Summary(host, &form.View{}, func() *guild.Ruleset { return r }, func() *hero.Hero { return h })
}
