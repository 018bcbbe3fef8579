package ui

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"guildhall/storage/exchange/archive"
)

// lost lists what is in the old JSON and not in the new. The new may have more.
func lost(path string, old, now json.RawMessage) (missing []string) {
	var oldFields, nowFields map[string]json.RawMessage
	var oldItems, nowItems []json.RawMessage
	switch {
	case json.Unmarshal(old, &oldFields) == nil && json.Unmarshal(now, &nowFields) == nil:
		for key, value := range oldFields {
			missing = append(missing, lost(path+"."+key, value, nowFields[key])...)
		}
	case json.Unmarshal(old, &oldItems) == nil && json.Unmarshal(now, &nowItems) == nil &&
		len(oldItems) == len(nowItems):
		for i := range oldItems {
			missing = append(missing, lost(fmt.Sprintf("%s[%d]", path, i), oldItems[i], nowItems[i])...)
		}
	case string(old) != string(now):
		missing = append(missing, path)
	}
	return missing
}

// lostFromExport allows for what a mission of version 1 has become: each entry of its lists is whole in one of its
// scenes, in the same order, or among the campaign's NPCs.
func lostFromExport(old, now json.RawMessage) (missing []string) {
	type lists struct{ NPCs, Encounters, Chases, Checks, Treasure []json.RawMessage }
	var before struct {
		Version   int
		Documents []struct {
			Kind string
			Body lists
		}
	}
	var after struct {
		Documents []struct {
			Body struct {
				Cast   []string
				NPCs   []json.RawMessage
				Scenes []struct {
					lists
					Encounter, Chase json.RawMessage
				}
			}
		}
	}
	missing = lost("", old, now)
	if json.Unmarshal(old, &before) != nil || json.Unmarshal(now, &after) != nil || before.Version > 1 {
		return missing
	}
	npcs := map[string]json.RawMessage{}
	for _, d := range after.Documents {
		for _, npc := range d.Body.NPCs {
			var head struct{ ID string }
			_ = json.Unmarshal(npc, &head)
			npcs[head.ID] = npc
		}
	}
	moved := []string{".version"}
	for i, d := range before.Documents {
		if d.Kind != "mission" {
			continue
		}
		var found lists
		for _, id := range after.Documents[i].Body.Cast {
			found.NPCs = append(found.NPCs, npcs[id])
		}
		for _, s := range after.Documents[i].Body.Scenes {
			found.Checks, found.Treasure = append(found.Checks, s.Checks...), append(found.Treasure, s.Treasure...)
			if s.Encounter != nil {
				found.Encounters = append(found.Encounters, s.Encounter)
			}
			if s.Chase != nil {
				found.Chases = append(found.Chases, s.Chase)
			}
		}
		was, _ := json.Marshal(d.Body)
		is, _ := json.Marshal(found)
		missing = append(missing, lost("a mission", was, is)...)
		for _, key := range []string{"npcs", "encounters", "chases", "checks", "treasure"} {
			moved = append(moved, fmt.Sprintf(".documents[%d].body.%s", i, key))
		}
	}
	return slices.DeleteFunc(missing, func(path string) bool { return slices.Contains(moved, path) })
}

// holdsAll checks the open library against a frozen export, field by field.
func (v visit) holdsAll(export string) {
	frozen, err := os.ReadFile(export)
	v.must(err)
	s, again := v.app.shell, filepath.Join(v.dir, "again.json")
	a, err := s.lib.Export()
	v.must(err)
	v.must(a.WriteFile(again))
	now, err := os.ReadFile(again)
	v.must(err)
	if missing := lostFromExport(frozen, now); len(missing) > 0 {
		v.t.Errorf("%s has lost %v", export, missing)
	}
}

// showsAll opens each document in the window.
func (v visit) showsAll() {
	s := v.app.shell
	a, err := s.lib.Export()
	v.must(err)
	for _, d := range a.Documents {
		section, _ := kindOf(d.Kind)
		s.Go(section, d.ID)
		v.Lacks("met a fault")
	}
	if failures := s.host.Failures(); len(failures) > 0 {
		v.t.Errorf("opening them: %v", failures)
	}
}

// Each version of the library is frozen in testdata, with the export that it gave. They are never edited.
func TestFrozenLibrariesAndExportsOpenWhole(t *testing.T) {
	frozen, err := filepath.Glob("testdata/v*.db")
	if err != nil || len(frozen) == 0 {
		t.Fatalf("no frozen libraries: %v", err)
	}
	for _, path := range frozen {
		export := strings.TrimSuffix(path, ".db") + ".json"
		content, err := os.ReadFile(path)
		v := startVisit(t)
		v.must(err)
		v.app.close()
		v.must(os.WriteFile(v.path(), content, 0o644))
		v.reopen()
		v.holdsAll(export)
		v.showsAll()

		v = startVisit(t)
		a, err := archive.ReadFile(export)
		v.must(err)
		v.must(v.app.shell.lib.Import(a, nil))
		v.holdsAll(export)
	}
}
