package pdf

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"

	"guildhall/storage/pdf/layout"
	"guildhall/storage/pdf/typeface"
)

// Paper is a size of paper. The zero value is Letter.
type Paper string

// The two sizes.
const (
	Letter Paper = "letter"
	A4     Paper = "a4"
)

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Paper) UnmarshalText(text []byte) error {
	paper := Paper(strings.ToLower(strings.TrimSpace(string(text))))
	if paper != Letter && paper != A4 {
		return fmt.Errorf("%.40q is not a paper size; use letter or a4", text)
	}
	*p = paper
	return nil
}

// letterRegions are where the Unicode CLDR gives Letter as the usual size.
var letterRegions = strings.Fields("BZ CA CL CO CR GT MX NI PA PH PR SV US VE")

// UsualPaper is the size used in the user's locale, and Letter if that names no place.
func UsualPaper() Paper {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_PAPER"))
	if name == "" {
		name, _ = locale.GetLocale()
	}
	name, _, _ = strings.Cut(name, ".")
	name, _, _ = strings.Cut(name, "@")
	tag, err := language.Parse(name)
	if region, _ := tag.Region(); err != nil || slices.Contains(letterRegions, region.String()) {
		return Letter
	}
	return A4
}

// Options are the choices of the print dialog. The zero value is everything, in colour, on one side of Letter.
type Options struct {
	Paper      Paper
	SaveInk    bool
	LargePrint bool
	// BothSides starts what is handed out or cut up on a fresh leaf, and a fight of two pages on the left.
	BothSides bool
	// Standees prints figures to fold and stand up, in place of flat tokens.
	Standees bool
	// ForPlayers leaves out all that only the GM may see.
	ForPlayers bool
	Omit       []Part
	// Font is the path of a TrueType font for scripts other than Latin, Greek and Cyrillic.
	Font string
}

// CheckFont says what keeps a file from serving as Options.Font.
func CheckFont(path string) error {
	_, err := typeface.NewSet(path)
	return err
}

func (o Options) setup(landscape bool) layout.Setup {
	width, height := 8.5*layout.Inch, 11*layout.Inch
	if o.Paper == A4 {
		width, height = 595.28, 841.89
	}
	if landscape {
		width, height = height, width
	}
	return layout.Setup{Width: width, Height: height, SaveInk: o.SaveInk, LargePrint: o.LargePrint,
		BothSides: o.BothSides, Font: o.Font}
}
