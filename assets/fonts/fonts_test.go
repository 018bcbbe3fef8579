package fonts_test

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/image/font/sfnt"

	"guildhall/assets/fonts"
)

// written is the text that a file can put before the GM: all of a data file, and the strings of a Go one.
func written(name string, content []byte) string {
	if path.Ext(name) == ".json" {
		return string(content)
	}
	var text strings.Builder
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile(name, -1, len(content)), content, nil, 0)
	for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
		if kind == token.STRING {
			text.WriteString(literal)
		}
	}
	return text.String()
}

func TestTheAppsOwnWordsNeedNoFontOfTheSystem(t *testing.T) {
	where, project := map[rune]string{}, os.DirFS("../..")
	for _, folder := range []string{"assets", "core", "storage/pdf", "ui"} {
		err := fs.WalkDir(project, folder, func(name string, _ fs.DirEntry, err error) error {
			if ending := path.Ext(name); err != nil || ending != ".go" && ending != ".json" ||
				strings.Contains(name, "test") {
				return err
			}
			content, err := fs.ReadFile(project, name)
			for _, r := range written(name, content) {
				where[r] = name
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	for face, file := range map[string][]byte{"regular": fonts.Regular, "bold": fonts.Bold,
		"italic": fonts.Italic, "heading": fonts.Heading} {
		font, err := sfnt.Parse(file)
		if err != nil {
			t.Fatal(err)
		}
		for r, name := range where {
			if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 && unicode.IsGraphic(r) {
				t.Errorf("the %s face lacks %q, which %s uses", face, r, name)
			}
		}
	}
}
