# Beginners' answers to tasks on tables and figures, all written and labelled by a model.
# Those under `right` pass. One under `wrong` fails, and its feedback has the text under `says`.

filter:
  exercise:
    setup: &sales |
      import numpy as np
      import pandas as pd
      import matplotlib.pyplot as plt
      sales = pd.DataFrame({
          "city": ["Oslo", "Lima", "Oslo", "北京", "Lima", "Oslo", "北京"],
          "item": ["tea", "jam", "jam", "tea", "tea", "rye", "jam"],
          "units": [3, 0, 7, 7, 2, 1, 5],
          "price": [2.5, 4.0, 4.25, 2.0, None, 3.1, 3.9],
      })
    solution: |
      def big(df):
          return df[df["units"] > 2]
    examples: [big(sales)]
    hidden: ["big(sales[sales.units == 0])", "big(sales.assign(city='SECRET', units=2))"]
  right:
    query: "def big(df): return df.query('units > 2')"
    renumbered: "def big(df): return df.loc[df.units >= 3].reset_index(drop=True)"
    columns moved: "def big(df): return df[df.units > 2][['units', 'price', 'item', 'city']]"
    nullable types: "def big(df): return df[df.units > 2].convert_dtypes()"
    categories: "def big(df): return df[df.units > 2].astype({'city': 'category'})"
    loop and trials: |
      import pandas as pd
      def big(df):
          rows = []
          for i, row in df.iterrows():
              if row['units'] > 2:
                  rows.append(row)
          return pd.DataFrame(rows, columns=df.columns)
      sales = big(sales)
      print(sales.head())
  wrong:
    boundary:
      code: "def big(df): return df[df.units >= 2]"
      says: "is 5, but it should be 4.\nOnly in yours (1):\n'Lima' 'tea' 2 nan"
    only the mask: {code: "def big(df): return df.units > 2", says: "Series, but it should be DataFrame"}
    old index: {code: "def big(df): return df[df.units > 2].reset_index()", says: reset_index(drop=True)}
    masked: {code: "def big(df): return df.where(df.units > 2)", says: "is 7, but it should be 4"}
    printed: {code: "def big(df): print(df[df.units > 2])", says: "prints, but returns nothing"}
    sorted: {code: "def big(df): return df[df.units > 2].sort_values('price')", says: "out of place is at .iloc[0]"}
    lost a column: {code: "def big(df): return df[df.units > 2].drop(columns='price')", says: "lacks: 'price'"}
    as text: {code: "def big(df): return df[df.units > 2].astype({'units': str})", says: "'units' holds text, but should hold numbers"}
    an array: {code: "def big(df): return df[df.units > 2].values", says: "array, but it should be DataFrame"}

group:
  exercise:
    setup: *sales
    solution: |
      def mean_price(df):
          return df.groupby("city")["price"].mean()
    examples: [mean_price(sales)]
    mistakes:
      total: {replace: mean(), with: sum()}
  right:
    unsorted: "def mean_price(df): return df.groupby('city', sort=False).price.agg('mean')"
    by value: "def mean_price(df): return df.groupby('city').mean(numeric_only=True)['price'].sort_values()"
    by hand: |
      def mean_price(df):
          out = {}
          for c in df.city.unique():
              out[c] = df[df.city == c].price.sum() / df[df.city == c].price.count()
          return pd.Series(out)
  wrong:
    total in another order: {code: "def mean_price(df): return df.groupby('city', sort=False).price.sum()", says: "says:total"}
    two brackets: {code: "def mean_price(df): return df.groupby('city')[['price']].mean()", says: "gives a Series"}
    forgot the mean: {code: "def mean_price(df): return df.groupby('city')['price']", says: "<SeriesGroupBy>"}
    rounded: {code: "def mean_price(df): return df.groupby('city').price.mean().round(2)", says: "'Oslo' 3.28 3.28333"}
    labels dropped: {code: "def mean_price(df): return df.groupby('city').price.mean().reset_index(drop=True)", says: "your index is [0, 1, 2]"}
    other key: {code: "def mean_price(df): return df.groupby('item').price.mean()", says: "Missing from yours (3)"}
    a dict: {code: "def mean_price(df): return df.groupby('city').price.mean().to_dict()", says: "dict, but it should be Series"}
    with the gap: {code: "def mean_price(df): return df.groupby('city').price.apply(lambda p: np.mean(p.values))", says: "has nan where"}

summary:
  exercise:
    setup: *sales
    solution: |
      def totals(df):
          return df.groupby("city").agg(total=("units", "sum")).reset_index()
    examples: [totals(sales)]
  right:
    as_index: "def totals(df): return df.groupby('city', as_index=False).units.sum().rename(columns={'units': 'total'})"
    largest first: "def totals(df): return df.groupby('city').units.sum().reset_index(name='total').sort_values('total')"
  wrong:
    not renamed: {code: "def totals(df): return df.groupby('city', as_index=False).units.sum()", says: "'units' should be named 'total'"}
    capital: {code: "def totals(df): return df.groupby('city').units.count().reset_index(name='Total')", says: "'Total' should be named 'total'"}
    in the index: {code: "def totals(df): return df.groupby('city').agg(total=('units', 'sum'))", says: "'city' is in your index"}
    a Series: {code: "def totals(df): return df.groupby('city').units.sum()", says: "'city' is in your index"}
    counted: {code: "def totals(df): return df.groupby('city', sort=False).units.count().reset_index(name='total')", says: "0 (Oslo) total 3 11"}

sort:
  exercise:
    setup: *sales
    solution: |
      def ranked(df, by):
          return df.sort_values(by, ascending=False)[["city", "item"]]
    examples: ["ranked(sales, 'units')"]
    hidden: ["ranked(pd.concat([sales] * 9, ignore_index=True), 'units')", "ranked(sales, 'city')"]
  right:
    ties the other way: "def ranked(df, by): return df.sort_values(by).iloc[::-1][['city', 'item']]"
    second key: "def ranked(df, by): return df.sort_values([by, 'price'], ascending=False, ignore_index=True)[['city', 'item']]"
  wrong:
    rising: {code: "def ranked(df, by): return df.sort_values(by)[['city', 'item']]", says: "not in the order"}
    result dropped: {code: "def ranked(df, by):\n    df.sort_values(by, ascending=False)\n    return df[['city', 'item']]", says: "not in the order"}
    in place: {code: "def ranked(df, by): return df.sort_values(by, ascending=False, inplace=True)", says: "gives None"}
    every column: {code: "def ranked(df, by): return df.sort_values(by, ascending=False)", says: "does not ask for: 'units', 'price'"}

count:
  exercise:
    setup: *sales
    solution: |
      def counts(values):
          return pd.Series(values).value_counts()
    examples: ["counts([2, 0, 0, 1, 0, 1])", "counts(sales.city)"]
  right:
    grouped: "def counts(v):\n    s = pd.Series(v)\n    return s.groupby(s).size()"
    counter: "from collections import Counter\ndef counts(v): return pd.Series(Counter(v))"
  wrong:
    shares: {code: "def counts(v): return pd.Series(v).value_counts(normalize=True)", says: "0 0.5 3"}
    labels shuffled: {code: "def counts(v):\n    c = pd.Series(v).value_counts()\n    return pd.Series(c.values[::-1], c.index)", says: "0 1 3"}

dates:
  exercise:
    setup: |
      import pandas as pd
      log = pd.DataFrame({"day": ["2024-01-31", "2024-02-29", None], "mm": [1.5, None, 4]})
    solution: |
      def tidy(df):
          return df.assign(day=pd.to_datetime(df["day"]), mm=df["mm"].fillna(0))
    examples: [tidy(log)]
  right:
    nanoseconds: "def tidy(df): return df.astype({'day': 'datetime64[ns]'}).fillna({'mm': 0})"
    plain dates: "def tidy(df):\n    df['day'] = pd.to_datetime(df.day).dt.date\n    df.loc[df.mm.isna(), 'mm'] = 0\n    return df"
  wrong:
    still text: {code: "def tidy(df): return df.fillna({'mm': 0})", says: "'day' holds text, but should hold dates"}
    gap left: {code: "def tidy(df):\n    df.day = pd.to_datetime(df.day)\n    df.mm.fillna(0)\n    return df", says: "1 (2024-02-29) mm nan 0.0"}

bars:
  exercise:
    setup: *sales
    solution: |
      def chart(df):
          df.groupby("city")["units"].sum().plot.bar(title="Units sold", color="teal")
          plt.ylabel("units")
          plt.show()
    examples: [chart(sales)]
    mistakes:
      untitled: {replace: 'title="Units sold", ', with: ""}
  right:
    pyplot: |
      def chart(df):
          t = df.groupby('city').units.sum()
          plt.figure(figsize=(8, 3))
          plt.bar(t.index, t.values, color='red')
          plt.title('Units sold'); plt.ylabel('units'); plt.xlabel('where')
          plt.grid(True)
      chart(sales)
      plt.show()
    axes with ticks: |
      def chart(df):
          t = df.groupby('city').units.sum().sort_values()
          fig, ax = plt.subplots()
          bars = ax.bar(range(len(t)), list(t))
          ax.set_xticks(range(len(t)), t.index, rotation=45)
          ax.bar_label(bars)
          fig.suptitle('Units sold')
          ax.set_ylabel('units ')
          return fig, ax
    one at a time: |
      def chart(df):
          for city in set(df.city):
              plt.bar(city, df[df.city == city].units.sum(), label=city)
          plt.legend(); plt.title('Units sold'); plt.ylabel('units')
          plt.close()
    a stray figure: |
      def chart(df):
          plt.figure()
          ax = df.groupby('city')[['units']].sum().plot(kind='bar')
          ax.set(title='Units sold', ylabel='units')
    chalkplot: |
      import chalkplot
      def chart(df):
          t = df.groupby('city').units.sum()
          chalkplot.bars(t.index, t)
          chalkplot.show('Units sold', y='units')
  wrong:
    title after show: {code: "def chart(df):\n    df.groupby('city').units.sum().plot.bar(ylabel='units')\n    plt.show()\n    plt.title('Units sold')", says: "says:untitled"}
    misspelt title: {code: "def chart(df): df.groupby('city').units.sum().plot.bar(ylabel='units', title='units sold')", says: "The title: yours is 'units sold'"}
    no label: {code: "def chart(df): df.groupby('city').units.sum().plot.bar(title='Units sold')", says: "y axis: yours has none"}
    a line: {code: "def chart(df): df.groupby('city').units.sum().plot(title='Units sold', ylabel='units')", says: "has lines (1). It should have vertical bars"}
    sideways: {code: "def chart(df): df.groupby('city').units.sum().plot.barh(title='Units sold', ylabel='units')", says: "has horizontal bars"}
    not summed: {code: "def chart(df):\n    plt.bar(df.city, df.units)\n    plt.title('Units sold'); plt.ylabel('units')", says: "marks is 7, but it should be 3"}
    counted: {code: "def chart(df): df.city.value_counts().plot.bar(title='Units sold', ylabel='units')", says: "(Oslo) height 3.0 11.0"}
    never called: {code: "def chart(df): df.groupby('city').units.sum().plot.bar", says: "draws nothing"}

lines:
  exercise:
    setup: |
      import pandas as pd
      import matplotlib.pyplot as plt
      days = pd.date_range("2024-01-31", periods=14, freq="ME")
      weather = pd.DataFrame({"day": days, "low": range(14), "high": range(5, 33, 2)})
      named = weather.assign(day=[f"week {n}" for n in range(14)])
      years = weather.assign(day=range(2001, 2015))
    solution: |
      def chart(df):
          fig, ax = plt.subplots()
          ax.plot(df["day"], df["low"], label="low")
          ax.plot(df["day"], df["high"], label="high")
          ax.legend()
          return ax
    examples: [chart(years), chart(weather), chart(named)]
  right:
    pandas: "def chart(df): return df.plot(x='day', y=['high', 'low'], marker='o')"
    legend by position: |
      def chart(df):
          lines = plt.plot(df.day, df.high, 'r--', df.day, df.low, 'b')
          plt.legend(['high', 'low'])
          plt.show()
          return lines
    the module: "def chart(df):\n    df.set_index('day').plot()\n    return plt"
  wrong:
    not returned: {code: "def chart(df): df.plot(x='day')", says: "gives None"}
    no legend: {code: "def chart(df): return df.plot(x='day', legend=False)", says: "The legend: yours has none"}
    names crossed: {code: "def chart(df):\n    plt.plot(df.day, df.high, df.day, df.low)\n    return plt.legend(['low', 'high'])", says: "to the wrong data"}
    one line: {code: "def chart(df): return df.plot(x='day', y='low')", says: "has lines (1). It should have lines (2)"}
    no x: {code: "def chart(df): return df[['low', 'high']].plot()", says: "are (0, 0), (13, 13), but they should be (2001, 0)"}
    two figures: {code: "def chart(df): return df.plot(x='day', y='low'), df.plot(x='day', y='high')", says: "plots is 2, but it should be 1"}

program:
  exercise:
    setup: *sales
    solution: |
      fig, (left, right) = plt.subplots(1, 2)
      left.hist(sales["units"], bins=4)
      right.scatter(sales["units"], sales["price"])
      right.set_xlabel("units")
      plt.show()
    examples: [{draws: true}]
  right:
    pyplot: |
      plt.subplot(1, 2, 2)
      s = sales.sort_values('price')
      plt.plot(s.units, s.price, 'o'); plt.xlabel('units')
      plt.subplot(1, 2, 1)
      plt.hist(sales.units, 4, rwidth=0.8, edgecolor='k')
      print('done')
    pandas: |
      fig, axes = plt.subplots(ncols=2)
      sales.units.plot.hist(bins=4, ax=axes[0], histtype='step')
      for city, part in sales.groupby('city'):
          part.plot.scatter('units', 'price', ax=axes[1], label=city)
      plt.tight_layout(); plt.show(); exit()
  wrong:
    default bins: {code: "_, (a, b) = plt.subplots(1, 2)\na.hist(sales.units)\nsales.plot.scatter('units', 'price', ax=b)", says: "In plot 1, for vertical bars:\nThe number of marks is 10"}
    axes swapped: {code: "_, (a, b) = plt.subplots(1, 2)\na.hist(sales.units, 4)\nb.scatter(sales.price, sales.units)\nb.set_xlabel('units')", says: "In plot 2, for points"}
    joined up: {code: "_, (a, b) = plt.subplots(1, 2)\na.hist(sales.units, 4)\nb.plot(sales.units, sales.price)\nb.set_xlabel('units')", says: "has lines (1). It should have points"}
    on top of each other: {code: "plt.hist(sales.units, 4)\nplt.scatter(sales.units, sales.price)", says: "plots is 1, but it should be 2"}

clean:
  exercise:
    prompt: Write `clean(df)`. It returns a copy of the table without duplicate rows, in which each name is stripped and in title case, and each missing age is the median of the known ages after duplicates are removed. Convert the ages to integers.
    setup: |
      import numpy as np
      import pandas as pd
      people = pd.DataFrame({
          "id": [4, 7, 7, 2, 9, 5],
          "name": [" ada lin", "BO ", "BO ", "cy", "Di", "ed"],
          "age": [30, 61, 61, None, 20, 24],
      })
    solution: |
      def clean(df):
          df = df.drop_duplicates().copy()
          df["name"] = df["name"].str.strip().str.title()
          df["age"] = df["age"].fillna(df["age"].median()).astype(int)
          return df
    examples: [clean(people)]
    hidden: ["clean(people.assign(name='SECRET', id=[1, 2, 3, 4, 5, 5]))"]
  right:
    chained: "def clean(df): return df[~df.duplicated()].assign(name=lambda d: d.name.map(lambda s: s.strip().title()), age=lambda d: d.age.fillna(d.age.median()).astype('Int64'))"
    renumbered: |
      def clean(df):
          out = df.drop_duplicates(ignore_index=True)
          out.loc[out.age.isna(), 'age'] = np.nanmedian(out.age)
          out['age'] = [int(a) for a in out.age]
          out['name'] = out.name.str.title().str.strip().astype(object)
          return out
    python integers: |
      def clean(df):
          out = df.drop_duplicates()
          out['age'] = out.age.fillna(out.age.median()).astype(int).astype(object)
          out['name'] = out.name.str.title().str.strip()
          return out
    through an array: |
      def clean(df):
          out = pd.DataFrame(df.drop_duplicates().values, columns=df.columns)
          out['age'] = out.age.fillna(out.age.median()).astype(int)
          out['name'] = out.name.str.title().str.strip()
          return out
  wrong:
    floats:
      code: "def clean(df): return df.drop_duplicates().assign(name=lambda d: d.name.str.strip().str.title(), age=lambda d: d.age.fillna(d.age.median()))"
      says: "'age' holds floats, but should hold integers"
    median first:
      code: "def clean(df): return df.assign(name=df.name.str.strip().str.title(), age=df.age.fillna(df.age.median()).astype(int)).drop_duplicates()"
      says: "age 30 27"
    by id:
      code: "def clean(df): return df.drop_duplicates('id').assign(name=lambda d: d.name.str.strip().str.title(), age=lambda d: d.age.fillna(d.age.median()).astype(int))"
      says: "Hidden cases that failed"

running:
  exercise:
    prompt: Write `running(orders)`, which returns a Series with the amount sold so far at the end of each day that had an order, indexed by day.
    setup: |
      import numpy as np
      import pandas as pd
      import matplotlib.pyplot as plt
      orders = pd.DataFrame({
          "shop": [1, 2, 3, 1, 3, 2, 1],
          "day": pd.to_datetime(["2024-03-05", "2024-01-09", "2024-01-31", "2024-01-02", "2024-02-29", "2024-03-01", "2024-03-30"]),
          "amount": [10.1, 20.2, 5.0, 0.3, 7.5, 1.0, 2.2],
      })
    solution: |
      def running(orders):
          return orders.groupby("day")["amount"].sum().cumsum()
    examples: ["running(orders)"]
    hidden: ["running(pd.concat([orders, orders.assign(amount=987654)]))"]
  right:
    sorted: "def running(o): return o.sort_values('day').set_index('day').amount.cumsum().groupby(level=0).last()"
    dates: "def running(o): return o.groupby(o.day.dt.date).amount.sum().cumsum()"
    sums: "def running(o): return pd.Series({d: o.amount[o.day <= d].sum() for d in sorted(set(o.day))})"
    resampled: "def running(o): return o.resample('D', on='day').amount.sum(min_count=1).dropna().cumsum()"
  wrong:
    every day:
      code: "def running(o): return o.resample('D', on='day').amount.sum().cumsum()"
      says: "is 89, but it should be 7"
    numbered:
      code: "def running(o): return o.groupby('day').amount.sum().cumsum().reset_index(drop=True)"
      says: "your index is [0, 1,"
    text:
      code: "def running(o): return o.groupby(o.day.astype(str)).amount.sum().cumsum()"
      says: "Your index holds text, but should hold dates."

fit:
  exercise:
    prompt: Write `show_fit(df)`, which draws `y` against `x` as points, and the least-squares line through them. Label the axes `Hours` and `Score`.
    setup: |
      import numpy as np
      import pandas as pd
      import matplotlib.pyplot as plt
      study = pd.DataFrame({"x": [3, 1, 4, 1.5, 5, 9], "y": [52, 40, 61, 48, 60, 88]})
    solution: |
      def show_fit(df):
          slope, start = np.polyfit(df["x"], df["y"], 1)
          plt.scatter(df["x"], df["y"])
          plt.plot(df["x"], start + slope * df["x"], color="red")
          plt.xlabel("Hours")
          plt.ylabel("Score")
    examples: [show_fit(study)]
    hidden: [show_fit(study * 2)]
  right:
    polyfit: "def show_fit(d):\n  ax = d.plot.scatter('x', 'y')\n  ax.plot(d.x, np.polyval(np.polyfit(d.x, d.y, 1), d.x))\n  ax.set(xlabel='Hours', ylabel='Score')\n  return ax"
    sorted: "def show_fit(d):\n  x = np.sort(d.x)\n  plt.plot(d.x, d.y, 'o', x, np.polyval(np.polyfit(d.x, d.y, 1), x))\n  plt.gca().set(xlabel='Hours', ylabel='Score')\n  plt.show()"
    two ends: "def show_fit(d):\n  x = np.array([d.x.min(), d.x.max()])\n  plt.plot(d.x, d.y, '.', x, np.polyval(np.polyfit(d.x, d.y, 1), x))\n  plt.gca().set(xlabel='Hours', ylabel='Score')"
    linspace: "def show_fit(d):\n  x = np.linspace(d.x.min(), d.x.max())\n  plt.plot(d.x, d.y, '.', x, np.polyval(np.polyfit(d.x, d.y, 1), x))\n  plt.gca().set(xlabel='Hours', ylabel='Score')"
    chalkplot: "import chalkplot\ndef show_fit(d):\n  x = [int(d.x.min()), int(d.x.max())]\n  chalkplot.points(d.x, d.y)\n  chalkplot.line(x, np.polyval(np.polyfit(d.x, d.y, 1), x))\n  chalkplot.show(x='Hours', y='Score')"
  wrong:
    joined:
      code: "def show_fit(d):\n  plt.plot(d.x, d.y, d.x, np.polyval(np.polyfit(d.x, d.y, 1), d.x))\n  plt.gca().set(xlabel='Hours', ylabel='Score')"
      says: "It should have lines (1) + points"
    parabola:
      code: "def show_fit(d):\n  plt.plot(d.x, d.y, 'o', d.x, np.polyval(np.polyfit(d.x, d.y, 2), d.x))\n  plt.gca().set(xlabel='Hours', ylabel='Score')"
      says: "The first values that differ"
    no intercept:
      code: "def show_fit(d):\n  x = np.linspace(d.x.min(), d.x.max())\n  plt.plot(d.x, d.y, 'o', x, np.polyfit(d.x, d.y, 1)[0] * x)\n  plt.gca().set(xlabel='Hours', ylabel='Score')"
      says: "The ends of your line are (1, 5.6"
