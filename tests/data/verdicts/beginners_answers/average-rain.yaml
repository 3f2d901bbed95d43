# Written and labelled by a model, from the prompt.
- right: true
  note: own data under the name april
  trials: [12, 13]
  code: |
    def wet_average(days):
        total = 0
        count = 0
        for d in days:
            if d > 0:
                total += d
                count += 1
        if count == 0:
            return 0
        return total / count

    april = [1, 2, 3, 0]
    print(wet_average(april))
- right: true
  note: own data for both months at the top
  trials: [1, 2, 8]
  code: |
    april = [10, 0, 20]
    august = [0, 5]

    def wet_average(days):
        wet = [x for x in days if x > 0]
        return sum(wet) / len(wet) if wet else 0

    print(wet_average(april), wet_average(august))
- right: true
  note: trial appends to the given lists
  trials: [7, 8, 9, 10]
  code: |
    def wet_average(days):
        wet = list(filter(lambda x: x > 0, days))
        if not wet:
            return 0
        return sum(wet) / len(wet)

    print(wet_average(august))
    august.append(6)
    print(wet_average(august))  # 6.0 now
    april += [100]
- right: true
  note: checks by hand with a variable named sum, which the function also calls
  trials: [7, 8, 9]
  code: |
    def wet_average(days):
        n = len(days) - days.count(0)
        if n == 0:
            return 0
        return sum(days) / n

    print(wet_average(april))
    sum = 4 + 7 + 2
    print(sum / 3)
- right: true
  note: locals named sum and len, debug prints
  code: |
    def wet_average(list):
        sum = 0
        len = 0
        for x in list:
            if x != 0:
                sum = sum + x
                len = len + 1
                print("so far", sum, len)
        try:
            return sum / len
        except ZeroDivisionError:
            return 0
- right: true
  note: import inside the function, loop variable named april
  trials: [6]
  code: |
    def wet_average(days):
        from statistics import mean
        wet = [d for d in days if d]
        return mean(wet) if wet else 0

    for april in ([1, 2], [0], []):
        print(april, "->", wet_average(april))
- right: true
  note: doctest under a guard
  trials: [15]
  code: |
    def wet_average(days):
        """
        >>> wet_average([2, 0, 4])
        3.0
        >>> wet_average([])
        0
        """
        wet = days[:]
        while 0 in wet:
            wet.remove(0)
        if len(wet) == 0:
            return 0
        return sum(wet) / len(wet)

    if __name__ == "__main__":
        import doctest
        doctest.testmod(verbose=True)
- right: true
  note: star import, reads its own april
  trials: [9, 10, 12]
  code: |
    from math import *

    def wet_average(days):
        wet = [d for d in days if d > 0]
        if wet == []:
            return 0.0
        return fsum(wet) / len(wet)

    april = []
    for i in range(int(input("How many days? "))):
        april.append(float(input("mm: ")))
    print(wet_average(april))
- right: true
  note: helper defined below, Chinese comments, trial empties april
  trials: [10, 11]
  code: |
    def wet_average(days):
        雨天 = 筛选(days)
        return sum(雨天) / max(len(雨天), 1)

    def 筛选(days):
        # 只留下有雨的日子
        return [d for d in days if d > 0]

    # 测试空列表
    april.clear()
    print(wet_average(april))
- right: true
  note: main() changes april through global
  trials: [8, 13]
  code: |
    def wet_average(days):
        s, n = 0, 0
        for i in range(len(days)):
            s += days[i]
            n += days[i] > 0
        return s / n if n else 0

    def main():
        global april
        april = [3, 3, 0]
        print("Average:", wet_average(april))

    main()
- right: false
  note: counts dry days; its own april hides that
  trials: [4, 5]
  code: |
    def wet_average(days):
        return sum(days) / len(days)

    april = [4, 7, 2]
    print(wet_average(april))
- right: false
  note: always reads april
  trials: [7]
  code: |
    def wet_average(days):
        wet = [d for d in april if d > 0]
        if not wet:
            return 0
        return sum(wet) / len(wet)

    print(wet_average(april))
- right: false
  note: divides by zero; its own august has rain
  trials: [1, 7]
  code: |
    august = [0, 1, 0]

    def wet_average(days):
        wet = [d for d in days if d > 0]
        return sum(wet) / len(wet)

    print(wet_average(august))
- right: false
  note: removes the dry days from the caller's list
  trials: [6, 7]
  code: |
    def wet_average(days):
        while 0 in days:
            days.remove(0)
        return sum(days) / len(days) if days else 0

    april = [4, 0, 0, 7, 2, 0]
    print(wet_average(april[:]))
- right: false
  note: rounds
  trials: [7, 8]
  code: |
    def wet_average(days):
        wet = [d for d in days if d > 0]
        if len(wet) > 0:
            return round(sum(wet) / len(wet), 2)
        return 0

    print(wet_average(april))
    input("Press Enter to exit")
- right: false
  note: returns inside the loop
  trials: [10]
  code: |
    def wet_average(days):
        total = n = 0
        for d in days:
            if d > 0:
                total += d
                n += 1
                return total / n
        return 0

    assert wet_average([0, 5]) == 5
- right: false
  note: returns what print returns
  trials: [5, 6]
  code: |
    def wet_average(days):
        wet = [d for d in days if d > 0]
        return print(sum(wet) / len(wet) if wet else 0)

    wet_average(april)
    wet_average(august)
