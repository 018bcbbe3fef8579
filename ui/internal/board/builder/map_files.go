package builder

import (
	"cmp"
	"context"
	"strings"

	"guildhall/core/guild/encounter"
	"guildhall/ui/internal/kit"
)

// PickMapFile asks for a file to be the encounter's map.
func (b *Builder) PickMapFile() {
	b.host.PickFile("Choose a Universal VTT map, a Watabou dungeon or a picture", b.deps.MapEndings,
		func(path string) error {
			b.useMapFile(path)
			return nil
		})
}

// TakeMapFile takes a map file that is dropped while the map's tab is on show, and reports whether it did. Where there
// is a map already, the GM may as well mean a new encounter, which asNew makes.
func (b *Builder) TakeMapFile(path string, asNew func()) bool {
	switch {
	case !b.onMapTab():
		return false
	case b.Doc().Map == nil:
		b.useMapFile(path)
	default:
		d := &kit.Dialog{Title: "Where does this map go?", Width: 560, Confirm: "Replace this map",
			Content:   kit.Body(b.Doc().Title() + " has a map already."),
			OnConfirm: func() error { b.useMapFile(path); return nil }}
		d.Extra = append(d.Extra, kit.NewButton("Make a new encounter", nil, func() { d.Close(); asNew() }))
		b.host.Open(d)
	}
	return true
}

// readMapFile reads a file and stores its picture, in the background.
func (b *Builder) readMapFile(path string, read func(*encounter.MapFile)) {
	kit.Work(b.host, "Reading the map", func(ctx context.Context, _ func(float64)) (*encounter.MapFile, error) {
		f, err := b.deps.ReadMap(path)
		return f, cmp.Or(err, ctx.Err())
	}, read)
}

func (b *Builder) useMapFile(path string) {
	b.readMapFile(path, func(f *encounter.MapFile) {
		b.changeMap(func(e *encounter.Encounter) { e.UseMapFile(f, b.host.Rules(), b.heroes) })
		told := []string{f.Name + ": " + f.Contents() + "."}
		if f.Fits != nil {
			b.mapPage.alignment.offer(f.Name)
		} else {
			told = append(told, f.Remarks...)
		}
		b.host.ToastUndo(strings.Join(told, " "), b.UndoThis())
	})
}

// changeMap turns to the map's tab and puts another map there. The encounter as it was goes to the trash if it had one.
func (b *Builder) changeMap(change func(*encounter.Encounter)) {
	if !b.onMapTab() {
		b.SwitchTab()
	}
	if b.mapPage.clear(); b.Doc().Map == nil {
		b.Edit("", change)
	} else {
		b.Replace(change)
	}
}
