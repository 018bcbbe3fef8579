package kit

import (
	"math"
	"testing"
)

// luminance is WCAG's relative luminance.
func luminance(rgb uint32) (sum float64) {
	for i, weight := range []float64{0.0722, 0.7152, 0.2126} {
		c := float64(rgb>>(8*i)&0xff) / 255
		if c <= 0.04045 {
			sum += weight * c / 12.92
		} else {
			sum += weight * math.Pow((c+0.055)/1.055, 2.4)
		}
	}
	return sum
}

func TestEveryInkReadsOnEverySurface(t *testing.T) {
	pairs := [][2]Tone{{RailInk, Rail}, {RailInk, RailPicked}, {OnAccent, Accent}, {OnAccent, Bad}, {OnAccent, Warn}}
	for ink := Ink; ink < Page; ink++ {
		for _, surface := range []Tone{Page, Paper, Shade, Picked} {
			pairs = append(pairs, [2]Tone{ink, surface})
		}
	}
	for dark, palette := range palettes {
		for _, pair := range pairs {
			a, b := luminance(palette[pair[0]])+0.05, luminance(palette[pair[1]])+0.05
			if contrast := max(a, b) / min(a, b); contrast < 4.5 {
				t.Errorf("dark %v: tone %d on %d has a contrast of %.2f", dark, pair[0], pair[1], contrast)
			}
		}
	}
}
