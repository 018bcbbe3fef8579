package printing

import (
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/ui/internal/kit"
)

func thumbnailSize() fyne.Size { return fyne.NewSize(kit.Scaled(82), kit.Scaled(106)) }

// thumbnails shows every page small, each with a tick box.
type thumbnails struct {
	widget.GridWrap
	preview *preview
	// cells are reused as it scrolls, so there are only as many as fit in view.
	cells []*thumbnail
}

type thumbnail struct {
	kit.Composite
	index   int
	frame   *kit.Choice
	picture *pagePicture
	tick    *kit.Check
}

func newThumbnails(p *preview) *thumbnails {
	t := &thumbnails{preview: p}
	t.Length, t.CreateItem = func() int { return p.pages.count() }, t.newCell
	t.UpdateItem = func(index int, cell fyne.CanvasObject) { t.fill(cell.(*thumbnail), index) }
	t.ExtendBaseWidget(t)
	return t
}

func (t *thumbnails) newCell() fyne.CanvasObject {
	c := &thumbnail{picture: newPagePicture()}
	c.tick = kit.NewCheck("", true, func(printed bool) { t.preview.choose(c.index, printed) })
	c.frame = kit.NewChoice(kit.FlatLook,
		kit.Spaced(0, kit.InsetXY(5, 3, container.NewGridWrap(thumbnailSize(), c.picture.Container)), c.tick),
		func() { t.preview.turnTo(c.index) })
	c.Compose(c, c.frame)
	return c
}

func (t *thumbnails) fill(c *thumbnail, index int) {
	p := t.preview
	if index >= p.pages.count() {
		return
	}
	if !slices.Contains(t.cells, c) {
		t.cells = append(t.cells, c)
	}
	c.index = index
	c.frame.SetPicked(index == p.current)
	c.tick.SetText(strconv.Itoa(index + 1))
	c.tick.Set(p.pages.isPrinted(index))
	kit.Enable(c.tick, p.pages.canChoose(index))
	note, tone := p.pages.note(index)
	c.picture.mark(note, tone, !p.pages.isPrinted(index))
	page, drawn := p.small[index]
	if page != c.picture.picture.Image {
		c.picture.set(page)
	}
	if !drawn {
		p.drawSoon()
	}
}

func (t *thumbnails) showPicture(index int, page image.Image) {
	for _, c := range t.cells {
		if c.index == index {
			c.picture.set(page)
		}
	}
}

// inView lists the pages that can be seen, in order.
func (t *thumbnails) inView() (indexes []int) {
	top := t.GetScrollOffset()
	for _, c := range t.cells {
		height := c.Size().Height + t.Theme().Size(theme.SizeNamePadding)
		if y := float32(c.index/t.ColumnCount()) * height; y+height >= top && y <= top+t.Size().Height {
			indexes = append(indexes, c.index)
		}
	}
	slices.Sort(indexes)
	return indexes
}

// TypedKey implements fyne.Focusable. Fyne's own would keep Enter and Escape from the dialog.
func (t *thumbnails) TypedKey(key *fyne.KeyEvent) {
	steps := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1,
		fyne.KeyUp: -t.ColumnCount(), fyne.KeyDown: t.ColumnCount()}
	if step, moves := steps[key.Name]; moves {
		t.preview.turnTo(t.preview.current + step)
		t.Highlight(t.preview.current)
		return
	}
	kit.PassKey(t, key)
}
