package layout

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"guildhall/storage/pdf/typeface"
)

// What prints depends on the machine's fonts, but nothing may go missing unreported.
func TestOtherScriptsArePrintedOrListed(t *testing.T) {
	samples := []string{"龍の巣", "용사", "שלום עולם 12 ספר", "مرحبا بالعالم", "नमस्ते", "สวัสดี",
		"გამარჯობა", "😀", "👩‍👩‍👧", "⚔"}
	var body Stack
	for _, text := range samples {
		body = append(body, Display.Of("A "+text+" z"))
	}
	body = append(body, Row{Blocks: []Block{Body.Of(strings.Repeat("龍の巣。", 150)),
		Body.Of(strings.Repeat("مرحبا بالعالم ", 60))}, Gap: Gutter})
	file, losses := printed(t, letterPaper, Section{Body: body})
	text := file.Pages[0].Text()
	for _, r := range strings.ReplaceAll(strings.Join(samples, ""), "\u200d", "") {
		if strings.ContainsRune(text, r) == slices.Contains(losses.Characters, r) {
			t.Errorf("%q must be either on the page or in the list %q", r, losses.Characters)
		}
	}
}

func TestTheNamedFontComesBeforeTheSystems(t *testing.T) {
	path := filepath.Join(t.TempDir(), "go.ttf")
	if err := os.WriteFile(path, goregular.TTF, 0o600); err != nil {
		t.Fatal(err)
	}
	const gopher = "\uf800" // in the Go fonts alone
	setup := letterPaper
	setup.Font = path
	file, losses := printed(t, setup, Section{Body: Body.Of("a " + gopher + " b")})
	if file.Has("a " + gopher + " b"); len(losses.Characters) > 0 {
		t.Errorf("%q were lost", losses.Characters)
	}
	if err := os.WriteFile(path, goregular.TTF[:4000], 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Compose(t.Context(), setup, nil, nil); err == nil || !strings.Contains(err.Error(), "go.ttf") {
		t.Errorf("half a font gave %v", err)
	}
}

func TestRightToLeftPassagesAreTurnedRound(t *testing.T) {
	var line letters
	for _, r := range "ab אב (12) ג 3, cd" {
		l := letter{Glyph: typeface.Glyph{Rune: r}}
		if r >= 'א' {
			l.Cluster = &typeface.Cluster{RightToLeft: true}
		}
		line = append(line, l)
	}
	var got []rune
	for _, l := range line.inDrawingOrder() {
		got = append(got, l.Rune)
	}
	if want := []rune{'a', 'b', ' ', '3', ' ', 'ג', ' ', '(', '1', '2', ')', ' ', 'ב', 'א', ',',
		' ', 'c', 'd'}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
