package kit

import (
	"path/filepath"
	"slices"
	"testing"
)

func TestTopOfADriveListsTheOthers(t *testing.T) {
	other := t.TempDir()
	top := filepath.VolumeName(other) + string(filepath.Separator)
	drives := []string{top, other, filepath.Join(other, "unplugged")}
	for dir, want := range map[string][]listedFile{top: {{other, "Drive"}}, filepath.Dir(other): nil} {
		listed, err := listFolder(dir, nil, drives)
		listed = slices.DeleteFunc(listed, func(f listedFile) bool { return f.place == "Folder" })
		if err != nil || !slices.Equal(listed, want) {
			t.Errorf("%s lists %v, %v", dir, listed, err)
		}
	}
}
