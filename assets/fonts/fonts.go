// Package fonts embeds the typefaces of the window and of paper. Their licences are beside them.
package fonts

import _ "embed"

// The sans, cut from Lato, sets body text; the serif, cut from Gentium, sets headings. trim.py makes them.
// Both cover Latin, Greek and Cyrillic.
var (
	//go:embed GuildhallSans-Regular.ttf
	Regular []byte
	//go:embed GuildhallSans-Bold.ttf
	Bold []byte
	//go:embed GuildhallSans-Italic.ttf
	Italic []byte
	//go:embed GuildhallSerif-Bold.ttf
	Heading []byte
)
