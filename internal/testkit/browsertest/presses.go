package browsertest

import (
	"context"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Presses makes presses in Chromium that carry one time, so that a page takes them
// for a double tap however slow the machine is.
type Presses struct{ at input.TimeSinceEpoch }

// AtOnce returns presses that are all made now.
func AtOnce() Presses { return Presses{input.TimeSinceEpoch(float64(time.Now().UnixMilli()) / 1000)} }

// Tap touches the screen.
func (p Presses) Tap(x, y float64) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		for _, touch := range []input.DispatchTouchEventParams{
			{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}, Timestamp: p.at},
			{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}, Timestamp: p.at},
		} {
			if _, err := chromedp.Call(ctx, input.DispatchTouchEvent, touch); err != nil {
				return err
			}
		}
		return nil
	})
}

// Click clicks a button of the mouse.
func (p Presses) Click(x, y float64, button Button) chromedp.Action[chromedp.Void] {
	which := map[Button]chromedp.MouseOption{Left: chromedp.ButtonLeft, Right: chromedp.ButtonRight}[button]
	return chromedp.MouseClickXY(x, y, which, func(event *input.DispatchMouseEventParams) { event.Timestamp = p.at })
}

// Enter presses that key.
func (p Presses) Enter() chromedp.Action[chromedp.Void] {
	return chromedp.KeyEvent(kb.Enter, func(event *input.DispatchKeyEventParams) { event.Timestamp = p.at })
}
