package mapview

import (
	"fmt"

	"fyne.io/fyne/v2"
)

// The tools' icons, as outlines on a square of 24.
const (
	moveIcon     = "M6 2l13 12h-6l3 7-3 1-3-7-4 4z"
	roomIcon     = "M2 4h20v16h-7v-3h4V7H5v10h4v3H2z"
	corridorIcon = "M2 3h19v19h-2.5V5.5H2zM2 11h11v11h-2.5v-8.5H2z"
	wallIcon     = "M2 5h9v4H2zM12 5h10v4H12zM2 10h4v4H2zM7 10h10v4H7zM18 10h4v4h-4zM2 15h9v4H2zM12 15h10v4H12z"
	doorIcon     = "M6 2h12v18h3v2H3v-2h3zM13.5 11v2.5H16V11z"
	terrainIcon  = "M2 6q5-4 10 0t10 0v3q-5 4-10 0T2 9zM2 14q5-4 10 0t10 0v3q-5 4-10 0T2 17z"
	floorIcon    = "M3 3h6v6H3zM15 3h6v6h-6zM9 9h6v6H9zM3 15h6v6H3zM15 15h6v6h-6z"
	hazardIcon   = "M12 2l11 19H1zM11 9v6h2V9zM11 17v2h2v-2z"
	propIcon     = "M2 6h20v4h-2v10h-3v-8H7v8H4V10H2z"
	textIcon     = "M4 4h16v4h-6v13h-4V8H4z"
	eraseIcon    = "M14 3l8 8-6 6-8-8zM7 10l8 8-1 1h7v2H7l-5-6z"
	fogIcon      = "M6 19C0 19 0 11 6 10C7 3 17 3 18 11C24 11 24 19 18 19z"
)

func toolIcon(name, outline string) fyne.Resource {
	const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path fill="#ffffff" d="%s"/></svg>`
	return fyne.NewStaticResource("tool-"+name+".svg", fmt.Appendf(nil, drawing, outline))
}
