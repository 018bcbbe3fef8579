package ui

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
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

// holdsAll checks the open library against a frozen export, field by field, and shows each document in the window.
func (v visit) holdsAll(export string) {
	frozen, err := os.ReadFile(export)
	v.must(err)
	s, again := v.app.shell, filepath.Join(v.dir, "again.json")
	a, err := s.lib.Export()
	v.must(err)
	v.must(a.WriteFile(again))
	now, err := os.ReadFile(again)
	v.must(err)
	if missing := lost("", frozen, now); len(missing) > 0 {
		v.t.Errorf("%s has lost %v", export, missing)
	}
	for _, d := range a.Documents {
		section, _ := kindOf(d.Kind)
		s.Go(section, d.ID)
		v.Lacks("met a fault")
	}
	if failures := s.host.Failures(); len(failures) > 0 {
		v.t.Errorf("opening %s: %v", export, failures)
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

		v = startVisit(t)
		a, err := archive.ReadFile(export)
		v.must(err)
		v.must(v.app.shell.lib.Import(a, nil))
		v.holdsAll(export)
	}
}
