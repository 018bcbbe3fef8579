package playerscreen

import (
	"image"
	"image/color"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/picture"
	"guildhall/core/players"
	"guildhall/core/record"
	"guildhall/ui/internal/board/mapview"
	"guildhall/ui/internal/kit"
)

// display draws a view to fill whatever size it has. It is read from across a table, so everything on it grows with
// the screen, and nothing depends on the GM's text size.
type display struct {
	widget.BaseWidget
	host         *kit.Host
	view         players.View
	doubleTapped func()

	load      mapview.Loader
	battleMap *mapview.View
	// large is the one picture that is shown large. Its image is nil until it has been read, and if it cannot be.
	large struct {
		id    record.PictureID
		image image.Image
	}
}

func newDisplay(host *kit.Host) *display {
	d := &display{host: host, load: mapview.BackgroundLoader(host)}
	d.battleMap = mapview.NewForPlayers(d.load)
	d.ExtendBaseWidget(d)
	return d
}

func (d *display) show(view players.View) {
	if reflect.DeepEqual(view, d.view) {
		return
	}
	d.view = view
	d.Refresh()
}

// DoubleTapped implements fyne.DoubleTappable.
func (d *display) DoubleTapped(*fyne.PointEvent) { d.doubleTapped() }

// CreateRenderer implements fyne.Widget.
func (d *display) CreateRenderer() fyne.WidgetRenderer {
	return kit.NewDrawing(d, func() fyne.Size { return fyne.NewSize(320, 200) }, d.draw)
}

func (d *display) draw(size fyne.Size) []fyne.CanvasObject {
	if size.IsZero() {
		return nil
	}
	s := &sheet{display: d, unit: min(size.Width/leastWidth, size.Height/leastHeight)}
	whole := box{0, 0, size.Width / s.unit, size.Height / s.unit}
	switch view := d.view.(type) {
	case players.Blank:
		s.put(canvas.NewRectangle(color.Black), whole)
	case players.Page:
		s.page(view, whole)
	case players.Scene:
		s.scene(view, whole)
	case players.Play:
		s.play(view, whole)
	default:
		s.scene(players.Scene{Title: "Guildhall"}, whole)
	}
	return s.objects
}

// picture is nil until the picture has been read, at which the display is drawn again.
func (d *display) picture(id record.PictureID) image.Image {
	const longestSide = 2048
	if id == "" {
		return nil
	}
	if id != d.large.id {
		d.large.id, d.large.image = id, nil
		waiting := false
		d.load(id, func(whole image.Image) func() {
			if whole != nil {
				size := whole.Bounds().Size()
				size = size.Mul(longestSide).Div(max(size.X, size.Y, longestSide))
				whole = picture.Scale(whole, image.Pt(max(size.X, 1), max(size.Y, 1)))
			}
			return func() {
				if d.large.id == id {
					d.large.image = whole
				}
				if waiting {
					d.Refresh()
				}
			}
		})
		waiting = true
	}
	return d.large.image
}
