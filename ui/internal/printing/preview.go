package printing

import (
	"context"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/picture"
	"guildhall/storage/pdf"
	"guildhall/storage/pdf/raster"
	"guildhall/ui/internal/kit"
)

// preview shows one page large, beside small ones of them all. Only those in view are drawn, in the background.
type preview struct {
	kit.Composite
	host *kit.Host
	// setLeftOut is told when the GM leaves a page out or puts it back.
	setLeftOut func(place pdf.Place, out bool)
	// idle is told whenever all the pages in view are drawn.
	idle func()

	pages   pageStates
	current int

	body, side           *fyne.Container
	thumbnails           *thumbnails
	large                *largePage
	heading, status      *kit.Text
	previous, next, zoom *kit.Button
	leaveOut             *kit.Button

	renderer *raster.Renderer
	drawing  kit.Latest
	// drawn is what the large picture is of.
	drawn        pageRequest
	small        map[int]image.Image
	busy, closed bool
}

// pageStates is the pages, and which will be printed. The proof is nil until they are first laid out.
type pageStates struct {
	selection
	proof *pdf.Proof
	// differs is nil if they have not been compared with an earlier printing.
	differs []bool
	printed []int
}

func (s pageStates) count() int {
	if s.proof == nil {
		return 0
	}
	return s.proof.Pages
}

func (s pageStates) isPrinted(i int) bool { return slices.Contains(s.printed, i+1) }

// canChoose is false for a side that only fills out a leaf, and a page that is passed over for being unchanged.
func (s pageStates) canChoose(i int) bool { return s.proof.Places[i].Nth > 0 && !s.passedOver(i) }

func (s pageStates) passedOver(i int) bool { return s.onlyChanged && s.differs != nil && !s.differs[i] }

func (s pageStates) note(i int) (string, kit.Tone) {
	switch {
	case s.passedOver(i):
		return "Unchanged", kit.Muted
	case !s.isPrinted(i):
		return "Left out", kit.Bad
	case s.differs != nil && s.differs[i] && slices.Contains(s.differs, false):
		return "Changed", kit.Accent
	}
	return "", kit.Muted
}

// pageRequest is a picture to draw.
type pageRequest struct {
	proof  *pdf.Proof
	index  int
	within image.Point
	small  bool
}

func newPreview(host *kit.Host, setLeftOut func(pdf.Place, bool), idle func()) *preview {
	p := &preview{host: host, setLeftOut: setLeftOut, idle: idle, heading: kit.Line("").Bold(),
		small:    map[int]image.Image{},
		status:   kit.Body("").Toned(kit.Muted).Aligned(fyne.TextAlignCenter),
		renderer: &raster.Renderer{Cache: filepath.Join(fyne.CurrentApp().Cache().RootURI().Path(), "print-preview")}}
	p.thumbnails, p.large = newThumbnails(p), newLargePage(p.drawSoon, p.toggleZoom)
	p.previous = kit.NewButton("", theme.NavigateBackIcon(), func() { p.turnTo(p.current - 1) })
	p.next = kit.NewButton("", theme.NavigateNextIcon(), func() { p.turnTo(p.current + 1) })
	p.zoom = kit.NewButton("Zoom in", nil, p.toggleZoom)
	p.leaveOut = kit.NewButton("Leave out", nil, func() { p.choose(p.current, !p.pages.isPrinted(p.current)) })
	bar := kit.Row(p.previous, p.next, kit.Stretch(p.heading), p.zoom, p.leaveOut)
	desk := container.NewStack(p.large, kit.InsetXY(30, 180, kit.Column(p.status)))
	// There is room for two columns of small pages and their scroll bar.
	p.side = kit.AtLeast(200, 0, p.thumbnails)
	p.body = kit.Border(nil, nil, p.side, nil, kit.Panel(kit.Shade, desk))
	p.Compose(p, kit.Border(bar, nil, nil, nil, kit.InsetXY(0, kit.Tight, p.body)))
	p.status.Set("Laying out the pages…")
	p.showHeading()
	// The renderer starts while the pages are laid out. If it fails, drawing the first page says so.
	host.Tasks.After(0, func() { host.Tasks.Go(func() { _ = p.renderer.Start() }) })
	return p
}

func (p *preview) close() {
	p.closed = true
	p.drawing.Cancel()
	// Fyne holds on to widgets for a while after they are gone.
	p.show(pageStates{})
	p.host.Tasks.Go(p.renderer.Close)
}

// show keeps to the page that was on show, if it is still there. Its old picture stays until the new one is drawn.
func (p *preview) show(pages pageStates) {
	old := p.pages
	if p.pages = pages; pages.proof != old.proof {
		clear(p.small)
		same := -1
		if p.current < old.count() && pages.count() > 0 {
			same = slices.Index(pages.proof.Places, old.proof.Places[p.current])
		}
		p.current = max(same, 0)
	}
	switch {
	case pages.count() == 0:
		p.drawn = pageRequest{}
		p.large.set(nil)
		p.status.Set("There are no pages to show.")
	case p.drawn.proof == nil:
		p.status.Set("Drawing the page… The very first takes a few seconds.")
	}
	p.thumbnails.Refresh()
	p.showHeading()
	p.drawSoon()
}

func (p *preview) showHeading() {
	count := p.pages.count()
	kit.Enable(p.previous, p.current > 0)
	kit.Enable(p.next, p.current < count-1)
	kit.Enable(p.zoom, count > 0)
	kit.Enable(p.leaveOut, count > 0 && p.pages.canChoose(p.current))
	if count == 0 {
		p.heading.Set("")
		p.large.mark("", kit.Muted, false)
		return
	}
	heading, action := fmt.Sprintf("Page %d of %d", p.current+1, count), "Leave out"
	if name := p.pages.proof.Places[p.current].Name; name != "" {
		heading += " · " + name
	}
	printed := p.pages.isPrinted(p.current)
	if !printed && p.pages.canChoose(p.current) {
		action = "Put back"
	}
	p.heading.Set(heading)
	p.leaveOut.SetText(action)
	note, tone := p.pages.note(p.current)
	p.large.mark(note, tone, !printed)
}

func (p *preview) choose(index int, printed bool) {
	p.setLeftOut(p.pages.proof.Places[index], !printed)
}

func (p *preview) turnTo(index int) {
	if index < 0 || index >= p.pages.count() {
		return
	}
	if index != p.current {
		// Its small picture stands in until it is drawn, so that no page is seen under another's heading.
		p.current, p.drawn.index = index, -1
		p.large.set(p.small[index])
	}
	p.thumbnails.ScrollTo(index)
	p.large.scroll.ScrollToTop()
	p.showHeading()
	p.drawNext()
}

func (p *preview) turnToFirstPrinted() {
	if i := slices.IndexFunc(p.pages.printed, func(number int) bool { return number > 0 }); i >= 0 {
		p.turnTo(p.pages.printed[i] - 1)
	}
}

// takeKey turns the pages.
func (p *preview) takeKey(key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeyPageUp:
		p.turnTo(p.current - 1)
	case fyne.KeyPageDown:
		p.turnTo(p.current + 1)
	case fyne.KeyUp, fyne.KeyDown:
		return kit.ScrollByKey(p.large.scroll, key)
	default:
		return false
	}
	return true
}

func (p *preview) toggleZoom() {
	kit.ShowIf(p.side, p.large.zoomed) // zoomed in, the page needs the whole width
	p.body.Layout.Layout(p.body.Objects, p.body.Size())
	p.large.setZoomed(!p.large.zoomed)
	p.zoom.SetText(map[bool]string{false: "Zoom in", true: "Zoom out"}[p.large.zoomed])
}

// drawSoon waits for the window to settle, so that nothing is drawn at a size that is already past.
func (p *preview) drawSoon() { p.host.Tasks.After(10*time.Millisecond, p.drawNext) }

// drawNext draws one missing picture, and then the next.
func (p *preview) drawNext() {
	if p.busy || p.closed {
		return
	}
	request, missing := p.missing()
	if !missing {
		p.idle()
		return
	}
	p.busy = true
	kit.Start(p.host, &p.drawing,
		func(ctx context.Context) (image.Image, error) { return request.draw(ctx, p.renderer) },
		func(page image.Image, err error) {
			switch p.busy = false; {
			case request.proof != p.pages.proof:
			case request.small:
				p.keepSmall(request.index, page)
			case request.index == p.current:
				p.drawn = request
				p.large.set(page)
				if p.status.Set(""); err != nil {
					p.status.Set(kit.Sentence(err) + " You can still print.")
				}
			}
			p.drawNext()
		})
}

func (p *preview) keepSmall(index int, page image.Image) {
	const most = 200
	if len(p.small) >= most {
		clear(p.small)
	}
	p.small[index] = page
	p.thumbnails.showPicture(index, page)
}

// missing is the large page if that is not drawn, or else the first small one in view that is not.
func (p *preview) missing() (pageRequest, bool) {
	if p.pages.count() == 0 {
		return pageRequest{}, false
	}
	large := pageRequest{proof: p.pages.proof, index: p.current, within: p.pixels(p.large.room())}
	if large != p.drawn && large.within.X > 0 && large.within.Y > 0 {
		return large, true
	}
	for _, i := range p.thumbnails.inView() {
		if _, drawn := p.small[i]; !drawn && i < p.pages.count() {
			return pageRequest{p.pages.proof, i, p.pixels(thumbnailSize()), true}, true
		}
	}
	return pageRequest{}, false
}

func (p *preview) pixels(size fyne.Size) image.Point {
	return image.Pt(p.host.Window.Canvas().PixelCoordinateForPosition(fyne.NewPos(size.Width, size.Height)))
}

func (r pageRequest) draw(ctx context.Context, renderer *raster.Renderer) (image.Image, error) {
	file, err := r.proof.Page(ctx, r.index)
	if err != nil {
		return nil, err
	}
	// PDFium draws no line thinner than a pixel, which would blacken a small page, so it is drawn large and shrunk.
	const leastPixels = 800
	times := 1
	for times < 4 && times*max(r.within.X, r.within.Y) < leastPixels {
		times *= 2
	}
	page, err := renderer.Draw(file, r.within.Mul(times))
	if err != nil {
		return nil, err
	}
	return picture.Scale(page, page.Rect.Size().Div(times)), nil
}
