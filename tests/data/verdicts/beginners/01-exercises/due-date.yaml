title: Due date
prompt: |
  A library book is due 14 days after it is borrowed. If that is a Saturday or a Sunday, it is due on
  the next Monday. Write `due_date(borrowed)`, which takes a date as text such as `"2024-03-05"`, and
  returns the due date as text in the same form.
solution: |
  from datetime import date, timedelta

  def due_date(borrowed):
      due = date.fromisoformat(borrowed) + timedelta(days=14)
      while due.weekday() >= 5:
          due += timedelta(days=1)
      return due.isoformat()
examples:
  - call: due_date("2024-03-05")
    returns: "2024-03-19"
hidden:
  - due_date("2024-02-16")
  - due_date("2023-12-23")
  - due_date("2025-06-08")
seconds: 1
