package mapview

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/grid"
)

// View is the map on screen.
type View struct {
	widget.BaseWidget
	// OnMenu is called for a right click, with its place in the window.
	OnMenu func(at grid.Cell, where fyne.Position)
	// OnSelect is called when the GM has changed which tokens are Selected.
	OnSelect func(keys []int)

	players bool
	scene   Scene
	cam     camera
	scale   float32
	moved   bool // the GM has panned or zoomed, so a new size does not refit
	painter *painter
	raster  *canvas.Raster
	tick    *canvas.Rectangle
	overlay *overlay
	gesture
}

// New returns the GM's view, which sees through fog.
func New(load Loader) *View {
	v := &View{overlay: newOverlay(), tick: canvas.NewRectangle(color.Transparent), scale: 1}
	v.cam.square = roomy
	v.raster = canvas.NewRaster(v.draw)
	v.painter = newPainter(load, v.raster.Refresh)
	v.raster.ScaleMode = canvas.ImageScaleFastest
	v.ExtendBaseWidget(v)
	return v
}

// NewForPlayers returns a view in which fog is solid.
func NewForPlayers(load Loader) *View {
	v := New(load)
	v.players = true
	return v
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer {
	layers := container.NewStack(v.raster, container.NewWithoutLayout(v.tick), v.overlay.layer)
	return widget.NewSimpleRenderer(container.NewClip(layers))
}

// MinSize implements fyne.Widget.
func (v *View) MinSize() fyne.Size { return fyne.NewSquareSize(160) }

// Resize implements fyne.Widget.
func (v *View) Resize(size fyne.Size) {
	if size == v.Size() {
		return
	}
	v.BaseWidget.Resize(size)
	if !v.moved {
		v.Fit()
	}
}

// SetScene shows a scene, fitting a map of a new size to the view.
func (v *View) SetScene(s Scene) {
	old := v.scene.Map
	if old.Equal(s.Map) {
		s.Map = old
	}
	v.scene = s
	v.painter.pictures.keep(s)
	if old == nil || s.Map == nil || dimensions(old) != dimensions(s.Map) || v.players && !v.moved && old != s.Map {
		v.Fit()
		return
	}
	v.raster.Refresh()
}

// Scene is what is shown.
func (v *View) Scene() Scene { return v.scene }

func dimensions(m *grid.Map) image.Point { return image.Pt(m.Size()) }

// Fit shows the whole map, or to the players all that they know of it.
func (v *View) Fit() {
	if m := v.scene.Map; m != nil && v.players {
		v.setCamera(frameKnown(m, v.Size()))
	} else if m != nil {
		v.setCamera(fitted(m, v.Size()))
	}
	v.moved = false
}

// Zoom magnifies the middle of the view.
func (v *View) Zoom(factor float32) {
	v.setCamera(v.cam.zoomed(factor, fyne.NewPos(v.Size().Width/2, v.Size().Height/2)))
}

// Reveal pans, if it has to, until a square is in sight.
func (v *View) Reveal(c grid.Cell) {
	at, size, cam := v.cam.corner(c), v.Size(), v.cam
	if size.IsZero() {
		return
	}
	if at.X < 0 || at.X+cam.square > size.Width {
		cam.origin.X += size.Width/2 - at.X
	}
	if at.Y < 0 || at.Y+cam.square > size.Height {
		cam.origin.Y += size.Height/2 - at.Y
	}
	if cam != v.cam {
		v.setCamera(cam)
	}
}

// Middle is where the centre of a square is in the view.
func (v *View) Middle(c grid.Cell) fyne.Position { return v.cam.middle(grid.Footprint{At: c}) }

func (v *View) setCamera(cam camera) {
	if v.scene.Map == nil {
		return
	}
	v.cam, v.moved = cam.keptInView(v.scene.Map, v.Size()), true
	v.raster.Refresh()
	v.overlay.show(v)
}

func (v *View) draw(w, h int) image.Image {
	if v.scene.Map == nil || w <= 0 || h <= 0 || v.Size().IsZero() {
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	v.scale = float32(w) / v.Size().Width
	colours := lightPalette
	if color.GrayModel.Convert(theme.Color(theme.ColorNameBackground)).(color.Gray).Y < 128 {
		colours = darkPalette
	}
	g := ground{v.scene.Map, v.cam.scaled(v.scale), v.scale, image.Pt(w, h), colours, v.players}
	return v.painter.paint(v.scene, g)
}
