package kit

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/assets/gameicons"
	"guildhall/core/guild/face"
)

// GameIcon is one of the game icons as a white drawing, which NewIcon can give a tone. It is nil if the program has
// no such icon.
func GameIcon(name string) fyne.Resource {
	if name == "" || gameicons.Outline(name) == "" {
		return nil
	}
	const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %[1]d"><path fill="#ffffff" d="%s"/></svg>`
	svg := fmt.Appendf(nil, drawing, gameicons.Side, gameicons.Outline(name))
	return fyne.NewStaticResource("game-"+name+".svg", svg)
}

// FaceIcon is a face's icon, to draw on its colour. It is nil where initials have to do.
func FaceIcon(f face.Face) fyne.Resource { return GameIcon(f.Icon) }
