package main

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// latinKey names the letter or bracket that a US keyboard has at a scan code. GLFW numbers those keys as ASCII does.
func latinKey(scanCode int) fyne.KeyName {
	for key := glfw.KeyA; key <= glfw.KeyRightBracket; key++ {
		if glfw.GetKeyScancode(key) == scanCode {
			return fyne.KeyName(rune(key))
		}
	}
	return fyne.KeyUnknown
}
