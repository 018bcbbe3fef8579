// Package fonts embeds the typefaces of the window and of paper. Their licences are beside them.
package fonts

import _ "embed"

// Lato sets body text and Gentium sets headings. Both cover Latin, Greek and Cyrillic.
var (
	//go:embed Lato-Regular.ttf
	Regular []byte
	//go:embed Lato-Bold.ttf
	Bold []byte
	//go:embed Lato-Italic.ttf
	Italic []byte
	//go:embed GentiumBookPlus-Bold.ttf
	Heading []byte
)
