package kit

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"os"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/face"
	"guildhall/core/picture"
	"guildhall/core/record"
)

// PickPicture asks for a picture and stores it in the library.
func (h *Host) PickPicture(title string, picked func(record.PictureID)) {
	h.PickFile(title, []string{".png", ".jpg", ".jpeg", ".gif", ".webp"}, func(path string) error {
		if info, err := os.Stat(path); err == nil && info.Size() > record.MaxPictureBytes {
			return fmt.Errorf("a picture can be at most %d MB", record.MaxPictureBytes>>20)
		}
		file, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		// Storing decodes the whole picture, to refuse a damaged one, and a battle map takes seconds.
		Work(h, "Reading the picture", func(ctx context.Context, _ func(float64)) (record.PictureID, error) {
			id, err := h.Pictures.AddPicture(file)
			return id, cmp.Or(err, ctx.Err())
		}, picked)
		return nil
	})
}

// Image decodes a stored picture at its full size. It is safe to call in the background.
func (h *Host) Image(id record.PictureID) (image.Image, error) {
	file, err := h.Pictures.Picture(id)
	if err != nil {
		return nil, fmt.Errorf("cannot show the picture: %w", err)
	}
	return picture.Decode(file)
}

type pictureCache map[record.PictureID]image.Image

const (
	thumbnailSide  = 256
	mostThumbnails = 128
)

// Thumbnail is a picture cropped square and made small, or nil if there is none.
func (h *Host) Thumbnail(id record.PictureID) image.Image {
	if small, ok := h.pictures[id]; ok || id == "" {
		return small
	}
	if h.pictures == nil || len(h.pictures) >= mostThumbnails {
		h.pictures = pictureCache{}
	}
	h.pictures[id] = nil
	if whole, err := h.Image(id); err == nil {
		h.pictures[id] = picture.Face(whole, thumbnailSide)
	}
	return h.pictures[id]
}

// Portrait is someone's picture, or else their face, or else their initials.
type Portrait struct {
	widget.BaseWidget
	host    *Host
	side    float32
	name    string
	picture record.PictureID
	face    face.Face
}

// NewPortrait makes a square portrait.
func NewPortrait(h *Host, side float32, name string, picture record.PictureID) *Portrait {
	p := &Portrait{host: h, side: side, name: name, picture: picture}
	p.ExtendBaseWidget(p)
	return p
}

// Set changes whom it shows.
func (p *Portrait) Set(name string, picture record.PictureID) {
	if name != p.name || picture != p.picture {
		p.name, p.picture = name, picture
		p.Refresh()
	}
}

// SetFace changes the icon and colour that show where there is no picture, and returns the portrait.
func (p *Portrait) SetFace(f face.Face) *Portrait {
	if f != p.face {
		p.face = f
		p.Refresh()
	}
	return p
}

// Initials are the first letters of a name's first two words.
func Initials(name string) string {
	var letters []rune
	for word := range strings.FieldsSeq(name) {
		if letters = append(letters, []rune(word)[0]); len(letters) == 2 {
			break
		}
	}
	return strings.ToUpper(string(letters))
}

// CreateRenderer implements fyne.Widget.
func (p *Portrait) CreateRenderer() fyne.WidgetRenderer {
	square := func() fyne.Size { return fyne.NewSquareSize(Scaled(p.side)) }
	return NewDrawing(p, square, func(fyne.Size) []fyne.CanvasObject {
		radius := Scaled(p.side) / 6
		back := &canvas.Rectangle{FillColor: RailPicked.Color(), CornerRadius: radius}
		if p.face.Colour != "" {
			back.FillColor = p.face.Colour.Value()
		}
		var front fyne.CanvasObject = &canvas.Text{Text: Initials(p.name), Color: RailInk.Color(),
			TextSize: Scaled(p.side) * 0.4, FontSource: serifFace.Source(), Alignment: fyne.TextAlignCenter}
		var margin float32
		if small := p.host.Thumbnail(p.picture); small != nil {
			front = &canvas.Image{Image: small, CornerRadius: radius}
		} else if icon := FaceIcon(p.face); icon != nil {
			front, margin = canvas.NewImageFromResource(icon), Scaled(p.side)/9
		}
		back.Resize(square())
		front.Move(fyne.NewSquareOffsetPos(margin))
		front.Resize(square().SubtractWidthHeight(2*margin, 2*margin))
		return []fyne.CanvasObject{back, front}
	})
}
