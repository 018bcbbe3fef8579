package mapart

import (
	"image/color"
	"strings"

	"guildhall/core/guild/grid"
)

// Palette is the colours of a setting.
type Palette struct {
	// Ink draws outlines. Shadow and Grid are see-through.
	Ink, Shadow, Grid color.NRGBA
	// Solid is what lies outside the walls, and Hatch the strokes on it.
	Solid, Hatch color.NRGBA
	// Floor is the ground where a square has no surface of its own.
	Floor color.NRGBA
	// What things are made of. Accent is the setting's cloth and paint, and Glow its lamps, screens and magic.
	Wood, Stone, Metal, Leaf, Water, Accent, Glow, Roof color.NRGBA
	// SaveInk asks for outlines, and for fills only where they are small.
	SaveInk bool

	// cast is the light of the setting, which takes the part of every other colour that its alpha gives.
	cast color.NRGBA
	// built is true where walls are made by machines, and so are hatched with a ruler.
	built bool
	// neon is true where walls are lit.
	neon bool
}

var (
	white = rgb(0xFFFFFF)
	black = rgb(0x000000)
	// gmInk marks what only the GM sees.
	gmInk = rgb(0xA3231B)
)

// Darkness covers what the players do not know.
var Darkness = rgb(0x101412)

var palettes = map[string]Palette{
	"fantasy": {Ink: rgb(0x2A2119), Solid: rgb(0xC9B48A), Hatch: rgb(0x3E3122), Floor: rgb(0xF7F0DC),
		Wood: rgb(0xBE9260), Stone: rgb(0xC3BDAE), Metal: rgb(0x9AA0A3), Leaf: rgb(0x6F9654), Water: rgb(0x7DB4C4),
		Accent: rgb(0xA8443A), Glow: rgb(0xF2B53C), Roof: rgb(0xBC7A5C), cast: faded(rgb(0xF0DDB0), 20)},
	"horror": {Ink: rgb(0x16141A), Solid: rgb(0x63626A), Hatch: rgb(0x1E1C23), Floor: rgb(0xCFCDC2),
		Wood: rgb(0x8B735E), Stone: rgb(0xA0A09E), Metal: rgb(0x7D8286), Leaf: rgb(0x566B55), Water: rgb(0x628583),
		Accent: rgb(0x7E2530), Glow: rgb(0xB5D46A), Roof: rgb(0x5E5A68), cast: faded(rgb(0x808C94), 72)},
	"western": {Ink: rgb(0x3A2315), Solid: rgb(0xBF8A58), Hatch: rgb(0x552F18), Floor: rgb(0xF5E3BE),
		Wood: rgb(0xB9824C), Stone: rgb(0xCFAE8A), Metal: rgb(0x968D84), Leaf: rgb(0x8A9A56), Water: rgb(0x7FB5AE),
		Accent: rgb(0xB04A2C), Glow: rgb(0xF5B840), Roof: rgb(0xA98767), cast: faded(rgb(0xEBC488), 56)},
	"cyberpunk": {Ink: rgb(0x0D0B1A), Solid: rgb(0x25213F), Hatch: rgb(0xB8419B), Floor: rgb(0xA5A6C4),
		Wood: rgb(0x937B88), Stone: rgb(0x9492AC), Metal: rgb(0x747D9E), Leaf: rgb(0x3F8C7E), Water: rgb(0x3F94B5),
		Accent: rgb(0xDB3F97), Glow: rgb(0x3DE8E8), Roof: rgb(0x565478), cast: faded(rgb(0x625E9C), 88),
		built: true, neon: true},
	"space": {Ink: rgb(0x121C29), Solid: rgb(0x46586D), Hatch: rgb(0x8BA3BA), Floor: rgb(0xE4EBF0),
		Wood: rgb(0xB4A999), Stone: rgb(0xB1B7C0), Metal: rgb(0x96A6B6), Leaf: rgb(0x5AA18A), Water: rgb(0x66B5D9),
		Accent: rgb(0xE5812F), Glow: rgb(0x57D7F5), Roof: rgb(0x7C8DA0), cast: faded(rgb(0xBDD2E8), 56), built: true},
	"superhero": {Ink: rgb(0x14151F), Solid: rgb(0x8FA6C4), Hatch: rgb(0x2F456E), Floor: rgb(0xF8F5EA),
		Wood: rgb(0xD09A56), Stone: rgb(0xC4C6CA), Metal: rgb(0x93A3B5), Leaf: rgb(0x55A84F), Water: rgb(0x57B4E8),
		Accent: rgb(0xDB3532), Glow: rgb(0xFFD52E), Roof: rgb(0x7D8596), built: true},
	"multiverse": {Ink: rgb(0x241A36), Solid: rgb(0x8E84AD), Hatch: rgb(0x2F2350), Floor: rgb(0xF4EEF3),
		Wood: rgb(0xBC9272), Stone: rgb(0xBFB8CB), Metal: rgb(0x9B9DB8), Leaf: rgb(0x529E86), Water: rgb(0x6FBBD6),
		Accent: rgb(0x8447B0), Glow: rgb(0x55E3C4), Roof: rgb(0x84669F), cast: faded(rgb(0xC9B3EC), 46)},
}

// PaletteOf is the colours of a setting, or fantasy's for one that has none.
func PaletteOf(setting string, saveInk bool) *Palette {
	p, ok := palettes[strings.ToLower(strings.TrimSpace(setting))]
	if !ok {
		p = palettes["fantasy"]
	}
	if saveInk {
		pale := rgb(0xF2F2F2)
		return &Palette{Ink: black, Grid: faded(black, 64), Solid: white, Hatch: rgb(0x555555), Floor: white,
			Wood: white, Stone: white, Metal: white, Leaf: white, Water: rgb(0xE2E2E2), Accent: pale, Glow: pale,
			Roof: white, SaveInk: true, built: p.built}
	}
	p.Shadow, p.Grid = faded(p.Ink, 66), faded(p.Ink, 58)
	return &p
}

// tint is any other colour, in the setting's light. To save ink it is a pale grey.
func (p *Palette) tint(hex uint32) color.NRGBA {
	if p.SaveInk {
		y := color.GrayModel.Convert(rgb(hex)).(color.Gray).Y
		return mix(color.NRGBA{y, y, y, 255}, white, 0.85)
	}
	return mix(rgb(hex), p.cast, float64(p.cast.A)/255)
}

// darker is a colour in the shade, from 0 for no change to 1 for ink.
func (p *Palette) darker(c color.NRGBA, by float64) color.NRGBA {
	if p.SaveInk {
		by /= 2
	}
	return mix(c, p.Ink, by)
}

// lighter is a colour in the light, from 0 for no change to 1 for white.
func lighter(c color.NRGBA, by float64) color.NRGBA { return mix(c, white, by) }

// ground is the colour of a surface.
func (p *Palette) ground(s grid.Surface) color.NRGBA {
	if s == grid.Usual || p.SaveInk {
		return p.Floor
	}
	if s == grid.Carpet {
		return mix(mix(p.Accent, p.Stone, 0.3), p.Floor, 0.2)
	}
	return p.tint(map[grid.Surface]uint32{grid.Stone: 0xEAE5D7, grid.Planks: 0xE9D2A8, grid.Tiles: 0xF0EEE6,
		grid.Metal: 0xCDD3D8, grid.Cobbles: 0xD3CCBC, grid.Asphalt: 0x94969A, grid.Dirt: 0xD3BB94,
		grid.Grass: 0xAFC186, grid.Sand: 0xF0DFAE, grid.Snow: 0xF6FAFD, grid.Rock: 0xE7DECB,
		grid.Foliage: 0x93B06E, grid.Roof: 0xBDB6AE, grid.Void: 0x3A3F5C}[s])
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

func faded(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}

// mix is a fraction of the way from one colour to another. It keeps the first one's alpha.
func mix(a, b color.NRGBA, t float64) color.NRGBA {
	part := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*t + 0.5) }
	return color.NRGBA{part(a.R, b.R), part(a.G, b.G), part(a.B, b.B), a.A}
}
