package layout

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"math"

	"github.com/jung-kurt/gofpdf"

	"guildhall/core/picture"
)

// Pictures are printed at no more than this many pixels an inch, and this many on a side.
const (
	pictureDPI     = 200
	maxPictureSide = 4096
)

// Picture is a portrait or a map.
type Picture struct {
	read          func() ([]byte, error)
	header        picture.Header
	width, height float64
	erased        []image.Rectangle
	asStored      bool
}

// NewPicture measures a PNG, JPEG, GIF or WebP file, and returns nil for anything else. The file is read again when it
// is drawn, so that a document holds only one at a time.
func NewPicture(read func() ([]byte, error)) *Picture {
	file, err := read()
	if err != nil {
		return nil
	}
	header, err := picture.Measure(file)
	if err != nil {
		return nil
	}
	return &Picture{read: read, header: header, width: float64(header.Size().X), height: float64(header.Size().Y)}
}

// AsStored is the picture as it lies in its file, whichever way up that is. It is nil for nil.
func (p *Picture) AsStored() *Picture {
	if p == nil {
		return nil
	}
	stored := p.header.Stored
	return &Picture{read: p.read, header: p.header, width: float64(stored.X), height: float64(stored.Y), asStored: true}
}

// Pixels is the picture's own size.
func (p *Picture) Pixels() (width, height float64) { return p.width, p.height }

// Erase whitens some of the picture's own pixels. They are then not in the PDF, as they would be under a box.
func (p *Picture) Erase(area image.Rectangle) { p.erased = append(p.erased, area) }

// Within is the picture, framed, as large as fits the column and a height. A nil picture is nothing.
func (p *Picture) Within(height float64) Block {
	if p == nil {
		return nil
	}
	return Sized(func(column, _ float64) Block {
		scale := min(column/p.width, height/p.height)
		w, h := p.width*scale, p.height*scale
		return Drawing{h, func(c Canvas, _, _ float64) {
			c.Picture(p, (column-w)/2, 0, w, h)
			c.Box((column-w)/2, 0, w, h, 0, Pen{Line: Brass})
		}}
	})
}

// Picture draws a picture, stretched to the box.
func (c Canvas) Picture(p *Picture, x, y, width, height float64) {
	if c.pictureSums != nil {
		c.notePicture(p, x, y, width, height)
		return
	}
	pixels := int(min(p.width, math.Round(width*c.scale/Inch*pictureDPI), maxPictureSide*min(1, p.width/p.height)))
	key := pictureKey{p, max(pixels, 1)}
	name, known := c.pictures[key]
	if !known {
		if file, err := c.jpeg(key); err == nil {
			// gofpdf lists the same bytes twice if they come under two names.
			name = fmt.Sprintf("%x", sha256.Sum256(file))
			c.pdf.RegisterImageOptionsReader(name, gofpdf.ImageOptions{ImageType: "JPG"}, bytes.NewReader(file))
		} else {
			c.lostPictures++
		}
		c.pictures[key] = name
	}
	if name != "" {
		x, y = c.onPage(x, y)
		c.pdf.ImageOptions(name, x, y, width*c.scale, height*c.scale, false,
			gofpdf.ImageOptions{AllowNegativePosition: true}, 0, "")
	}
}

// FillWith covers a square or the circle within it with a picture. A tall one loses more of its foot.
func (c Canvas) FillWith(p *Picture, x, y, side float64, round bool) {
	left, top := c.onPage(x, y)
	if half := side * c.scale / 2; round {
		c.pdf.ClipCircle(left+half, top+half, half, false)
	} else {
		c.pdf.ClipRect(left, top, 2*half, 2*half, false)
	}
	scale := side / min(p.width, p.height)
	width, height := p.width*scale, p.height*scale
	c.Picture(p, x-(width-side)/2, y-(height-side)/4, width, height)
	c.pdf.ClipEnd()
	c.resetState()
}

// Cropped draws only what falls inside the box.
func (c Canvas) Cropped(x, y, width, height float64, paint func()) {
	x, y = c.onPage(x, y)
	c.pdf.ClipRect(x, y, width*c.scale, height*c.scale, false)
	paint()
	c.pdf.ClipEnd()
	c.resetState()
}

type pictureKey struct {
	picture *Picture
	pixels  int
}

func (p *writer) jpeg(key pictureKey) ([]byte, error) {
	if file, kept := p.resampled[key]; kept {
		return file, nil
	}
	file, err := key.picture.resample(key.pixels, p.saveInk)
	if err != nil {
		return nil, err
	}
	if p.resampled != nil {
		p.resampled[key] = file.Bytes()
	}
	return file.Bytes(), nil
}

// resample makes a JPEG on white, the one format that gofpdf embeds whatever the source was.
func (p *Picture) resample(width int, saveInk bool) (*bytes.Buffer, error) {
	stored, err := p.read()
	if err != nil {
		return nil, err
	}
	source, err := picture.Decode(stored)
	if err != nil {
		return nil, err
	}
	if p.asStored {
		source = picture.AsStored(source)
	}
	printed := p.onWhite(source, image.Pt(width, max(int(float64(width)*p.height/p.width), 1)))
	if saveInk {
		grey := image.NewGray(printed.Bounds())
		draw.Draw(grey, grey.Rect, printed, grey.Rect.Min, draw.Src)
		for i, level := range grey.Pix {
			grey.Pix[i] = 255 - uint8(int(255-level)*3/5)
		}
		printed = grey
	}
	var file bytes.Buffer
	return &file, jpeg.Encode(&file, printed, &jpeg.Options{Quality: 85})
}

// onWhite is the picture at a size, without what is erased. A large map is often fit to print as it is, and a copy
// would double the memory that it takes.
func (p *Picture) onWhite(source image.Image, size image.Point) image.Image {
	solid, ok := source.(interface{ Opaque() bool })
	if ok && len(p.erased) == 0 && source.Bounds().Size() == size && solid.Opaque() {
		return source
	}
	flat := picture.Scale(source, size)
	for i := range flat.Pix {
		flat.Pix[i] += 255 - flat.Pix[i|3] // white shows through as far as the pixel, whose alpha comes last, is clear
	}
	scale := float64(size.X) / p.width
	shrunk := func(at image.Point, round func(float64) float64) image.Point {
		return image.Pt(int(round(float64(at.X)*scale)), int(round(float64(at.Y)*scale)))
	}
	for _, area := range p.erased {
		draw.Draw(flat, image.Rectangle{shrunk(area.Min, math.Floor), shrunk(area.Max, math.Ceil)},
			image.White, image.Point{}, draw.Src)
	}
	return flat
}
