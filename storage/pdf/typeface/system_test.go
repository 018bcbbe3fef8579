package typeface

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/gofont/goregular"
)

func TestAFontInTheHomeFolderIsFound(t *testing.T) {
	const gopher = '\uF800' // which only the Go fonts have
	defer func(scan func() []fontscan.Footprint) { installed = scan }(installed)
	installed = func() []fontscan.Footprint { return nil }
	for _, folder := range []string{".fonts", ".local/share/fonts/go", "Library/Fonts"} {
		home := t.TempDir()
		t.Setenv("HOME", home)
		t.Setenv("USERPROFILE", home)
		folder = filepath.Join(home, folder)
		set, err := NewSet("")
		if err := errors.Join(err, os.MkdirAll(folder, 0o700), os.WriteFile(filepath.Join(folder, "a.txt"), nil, 0o600),
			os.WriteFile(filepath.Join(folder, "go.ttf"), goregular.TTF, 0o600)); err != nil {
			t.Fatal(err)
		}
		if set.fromSystem(gopher) == nil || set.fromSystem('\uF801') != nil {
			t.Errorf("the font in %s is not used for just the characters that it has", folder)
		}
	}
}
