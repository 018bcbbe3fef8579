package exchange

import (
	"fmt"
	"path/filepath"
	"slices"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/exchange/mapfile"
	"guildhall/storage/library"
)

// ReadMap reads a map for an encounter that is open, and stores its picture.
func ReadMap(lib *library.Library, path string) (*encounter.MapFile, error) {
	file, err := mapfile.Read(path)
	if err == nil && file.Picture != nil {
		file.Map.Backdrop.Picture, err = lib.AddSoundPicture(file.Picture)
	}
	return file, err
}

func (f *File) readMap() (err error) {
	if f.mapFile, err = mapfile.Read(f.Path); err == nil && f.mapFile.Picture != nil {
		f.mapFile.Map.Backdrop.Picture = library.PictureID(f.mapFile.Picture)
	}
	return err
}

// withoutMapsPictures leaves out the pictures that map files among the same files have taken as their own.
func withoutMapsPictures(files []*File) []*File {
	taken := map[string]record.PictureID{}
	for _, f := range files {
		if f.mapFile != nil && f.mapFile.Fits == nil {
			taken[mapfile.PictureBeside(f.Path)] = f.mapFile.Map.Backdrop.Picture
		}
	}
	return slices.DeleteFunc(files, func(f *File) bool {
		return f.mapFile != nil && f.mapFile.Fits != nil &&
			taken[filepath.Clean(f.Path)] == f.mapFile.Map.Backdrop.Picture
	})
}

// importMap makes an encounter of a map. One of the same name may hold the GM's work, so the newcomer goes beside it
// under a numbered name, unless the GM asks to change its map.
func (s *step) importMap(file *encounter.MapFile) error {
	name, namesake, same, err := s.nameFor(file)
	if err != nil {
		return err
	}
	shown := *file // the plan's own is refitted in the background
	e := &Entry{Map: &shown, Outcome: Added, Notes: file.Remarks, Differs: namesake != nil}
	choices := []Choice{Add, Skip}
	if same {
		choices = []Choice{Skip, Add}
	} else if namesake != nil {
		choices = []Choice{Add, Replace, Skip}
	}
	made := &encounter.Encounter{Name: name, WholeParty: true}
	switch choice := s.add(e, choices...); {
	case choice == Add:
	case namesake == nil:
		e.Outcome = Skipped
	case same:
		made, e.Outcome = namesake, Unchanged
	case choice == Skip:
		made, e.Outcome = namesake, Kept
	default:
		made, e.Outcome = namesake, Updated
		e.Changes = []record.Change{{What: "Map", Before: "yours", After: "the file's"}}
	}
	if s.write && e.Outcome.Writes() {
		err = s.saveMap(made, file)
	}
	e.Entry = record.Entry{ID: made.ID, Kind: encounter.Kind, Title: made.Title()}
	return err
}

// nameFor finds a name that no encounter has. Among those that the file may have made before, namesake is one with the
// same map, or else the first.
func (s *step) nameFor(file *encounter.MapFile) (name string, namesake *encounter.Encounter, same bool, err error) {
	name = file.Name
	for n := 2; ; n++ {
		found, err := library.ShelfOf[encounter.Encounter](s.lib).Named(name)
		if err != nil || len(found) == 0 {
			return name, namesake, same, err
		}
		for i := range found {
			if equal := found[i].Map.Equal(file.Map); namesake == nil || equal && !same {
				namesake, same = &found[i], equal
			}
		}
		name = fmt.Sprintf("%s (%d)", file.Name, n)
	}
}

func (s *step) saveMap(e *encounter.Encounter, file *encounter.MapFile) error {
	campaign, err := s.lib.Campaign()
	if err != nil {
		return err
	}
	heroes, err := e.ReadParty(&campaign, library.ShelfOf[hero.Hero](s.lib))
	if err == nil && file.Picture != nil {
		_, err = s.lib.AddSoundPicture(file.Picture)
	}
	if err != nil {
		return err
	}
	e.UseMapFile(file, s.rules, heroes)
	return s.lib.Replace(e)
}

// Refit lays another grid on the plain picture of an entry, from the next Preview on.
func (e *Entry) Refit(fit encounter.GridFit) { e.File.mapFile.Refit(fit) }
