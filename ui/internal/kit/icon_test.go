package kit_test

import (
	"image"
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/software"

	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

var leftHalf = fyne.NewStaticResource("left.svg",
	[]byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="M0 0h12v24H0z"/></svg>`))

// painted is an object alone at a size, on nothing.
func painted(o fyne.CanvasObject, size fyne.Size) image.Image {
	c := software.NewTransparentCanvas()
	c.SetPadded(false)
	c.SetContent(container.NewStack(o))
	c.Resize(size)
	return c.Capture()
}

func pixel(picture image.Image, x, y int) color.Color {
	return color.NRGBAModel.Convert(picture.At(x, y))
}

func TestAnIconFillsTheSquareThatItIsGivenWithItsTone(t *testing.T) {
	kittest.New(t)
	icon := kit.NewIcon(leftHalf, kit.Bad)
	for _, tone := range []kit.Tone{kit.Bad, kit.Brass} {
		icon.Set(leftHalf, tone)
		picture := painted(icon, fyne.NewSize(100, 60)) // the square runs from 20 to 80
		for x, want := range map[int]color.NRGBA{18: {}, 22: tone.Color(), 48: tone.Color(), 52: {}} {
			if got := pixel(picture, x, 57); got != want {
				t.Errorf("%d across is %v, want %v", x, got, want)
			}
		}
	}
}

func TestEachStateOfAButtonLooksItsOwn(t *testing.T) {
	kittest.New(t)
	press := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
	looks := map[color.Color]string{}
	for state, enter := range map[string]func(*kit.Button){
		"at rest":  func(*kit.Button) {},
		"hovered":  func(b *kit.Button) { b.MouseIn(press) },
		"focused":  (*kit.Button).FocusGained,
		"disabled": (*kit.Button).Disable,
	} {
		b := kit.NewButton("Go", leftHalf, nil)
		enter(b)
		look := pixel(painted(b, fyne.NewSize(200, 40)), 20, 20)
		if other, taken := looks[look]; taken {
			t.Errorf("a button looks the same %s and %s", state, other)
		}
		looks[look] = state
	}
}
