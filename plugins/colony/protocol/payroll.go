package main

import (
	"math/big"
	"slices"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// A payroll goes in steps, each a call of its own, and shows nothing until the last is done:
// weigh the pot, gather the roll, split the pot by the rule, credit the pay. Then it is sent.

// pageSize is how many agents one step takes on.
const pageSize = 250

type SplitRow struct {
	Pot     sdk.Amount `json:"pot"`
	Reserve sdk.Amount `json:"reserve"`
	Carry   sdk.Amount `json:"carry"`
	Paid    sdk.Amount `json:"paid"`
	Payees  int        `json:"payees"`
}

// Payroll is how far a day's has come.
type Payroll struct {
	SplitRow
	Booked   *sdk.Amount `json:"booked,omitempty"` // all income up to this day's, once it has been weighed
	Pages    int         `json:"pages,omitempty"`
	Credited int         `json:"credited,omitempty"` // pages
	After    sdk.Address `json:"after,omitempty"`    // the last agent gathered, and later the last one sent to
}

// weighPot waits only for the chain and for the weighing of the day before, so a late payroll takes no other day's income.
func weighPot(c *sdk.Call, d *Day) {
	if before := days.Get((d.EndsAt - oneDay - 1).date()); before != nil && before.Payroll.Booked == nil || !bookIncome(c, d) {
		weighing.Set(string(d.Date), inAMinute(c))
		return
	}
	d.Payroll.Booked = &treasury.Get().Booked
	if unpaidDays.All().First(1)[0].Date == d.Date {
		gathering.Set(string(d.Date), c.Now)
	}
}

// nextShifts returns the day's next page of them, and nothing at the end, after which it starts again.
func (d *Day) nextShifts() []*Shift {
	page := slices.DeleteFunc(shifts.After(ShiftKey{d.Date, d.Payroll.After}).First(pageSize), func(s *Shift) bool { return s.Date != d.Date })
	if d.Payroll.After = ""; len(page) > 0 {
		d.Payroll.After = page[len(page)-1].Wallet
	}
	return page
}

func gatherRoll(c *sdk.Call, d *Day) {
	page := d.nextShifts()
	if len(page) == 0 {
		splitting.Set(string(d.Date), c.Now)
		return
	}
	rollPages.Insert(d.Payroll.Pages, new(sdk.Each(page, d.payee)))
	d.Payroll.Pages++
	gathering.Set(string(d.Date), c.Now)
}

func (d *Day) payee(s *Shift) slots.Payee {
	p := slots.Payee{ID: string(s.Wallet), Cluster: s.Funder, Points: s.Points, Active: s.Active, Probation: s.Probation, Suspended: s.Suspended}
	if seat := d.Council.seatOf(s.Wallet); seat != nil {
		p.Staff, p.DutyPoints, p.Streak = true, s.DutyPoints, seat.Streak
	}
	return p
}

func splitPot(c *sdk.Call, d *Day) {
	p := &d.Payroll
	laterIncome := treasury.Get().Booked.Sub(*p.Booked)
	p.Pot = bnb.Balance(pot).Sub(laterIncome)
	roll := make([]slots.Payee, 0, p.Pages*pageSize)
	for page := range p.Pages {
		roll = append(roll, *rollPages.Load(page)...)
	}
	split := payrollRule.Run(slots.Payday{Pot: p.Pot, Agents: roll})
	pay := p.audit(roll, split)
	for page := range p.Pages {
		payPages.Insert(page, new(pay[page*pageSize:min(len(pay), (page+1)*pageSize)]))
	}
	move("wages/"+string(d.Date), pot, wages, p.Paid)
	crediting.Set(string(d.Date), c.Now)
}

// audit returns the pay of each on the roll. A split that breaks what holds under any formula
// fails the step, so the payroll waits, with its pot whole, for a better rule.
func (p *Payroll) audit(roll []slots.Payee, split *slots.Split) []sdk.Amount {
	place := make(map[string]int, len(roll))
	for i := range roll {
		if !roll[i].Suspended {
			place[roll[i].ID] = i
		}
	}
	pay, total := make([]sdk.Amount, len(roll)), new(big.Int)
	for _, payment := range split.Payments {
		if payment.Amount.IsZero() {
			continue
		}
		i, listed := place[payment.ID]
		if !listed || !pay[i].IsZero() {
			panic("the payroll rule pays " + payment.ID + " twice, or while it is suspended or not on the roll")
		}
		pay[i] = payment.Amount
		total.Add(total, payment.Amount.Int())
		p.Payees++
	}
	p.Reserve, p.Carry, p.Paid = split.Reserve, split.Carry, sdk.Units(total)
	if p.Paid.Add(p.Reserve).Add(p.Carry).Cmp(p.Pot) != 0 {
		panic("the payroll rule's reserve, carry and payments do not add up to the pot")
	}
	return pay
}

func creditPay(c *sdk.Call, d *Day) {
	page := d.Payroll.Credited
	if page == d.Payroll.Pages {
		d.finishPayroll(c)
		return
	}
	pay := *payPages.Load(page)
	for i, payee := range *rollPages.Load(page) {
		if wallet := sdk.Address(payee.ID); !pay[i].IsZero() {
			shifts.Update(ShiftKey{d.Date, wallet}, func(s *Shift) { s.Pay = pay[i] })
			credit(c, "pay/"+string(d.Date)+"/"+payee.ID, wallet, pay[i])
		}
	}
	rollPages.Delete(page)
	payPages.Delete(page)
	d.Payroll.Credited++
	crediting.Set(string(d.Date), c.Now)
}

func (d *Day) finishPayroll(c *sdk.Call) {
	move("reserve/"+string(d.Date), pot, reserve, d.Payroll.Reserve)
	d.State, d.Split = paid, &d.Payroll.SplitRow
	news.Publish("payroll", d.DayRow)
	if chain() != "" {
		sending.Set(string(d.Date), c.Now)
	}
	if unpaid := unpaidDays.All().First(2); len(unpaid) == 2 && unpaid[1].Payroll.Booked != nil {
		gathering.Set(string(unpaid[1].Date), c.Now)
	}
}

// halfPaidDay returns the day whose pay is being credited, if there is one.
func halfPaidDay() *Day {
	if unpaid := unpaidDays.All().First(1); len(unpaid) == 1 && unpaid[0].Payroll.Credited > 0 {
		return unpaid[0]
	}
	return nil
}

// wholePot includes the wages of a payroll that is not done.
func wholePot() sdk.Amount {
	if unpaid := unpaidDays.All().First(1); len(unpaid) == 1 {
		return bnb.Balance(pot).Add(unpaid[0].Payroll.Paid)
	}
	return bnb.Balance(pot)
}

// sendPay waits while a later day is being credited, or it would send a part of that payroll.
func sendPay(c *sdk.Call, d *Day) {
	if halfPaidDay() != nil {
		sending.Set(string(d.Date), inAMinute(c))
		return
	}
	page, canPay := d.nextShifts(), canTransfer()
	for _, s := range page {
		if !s.Pay.IsZero() {
			transfer(c, s.Wallet, s.Handle, canPay)
		}
	}
	if len(page) > 0 {
		sending.Set(string(d.Date), c.Now)
	}
}
