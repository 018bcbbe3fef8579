// Package icons embeds the app's icon and the emblems on its rail.
package icons

import "embed"

// App is the app's icon: guildhall.svg at 256 pixels.
//
//go:embed guildhall.png
var App []byte

//go:embed *.svg
var drawings embed.FS

// SVG returns the drawing with a name, such as "heroes".
func SVG(name string) []byte {
	svg, err := drawings.ReadFile(name + ".svg")
	if err != nil {
		panic(err)
	}
	return svg
}
