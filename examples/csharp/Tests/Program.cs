using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Tacmap.Tests
{
    /// <summary>
    /// Runs every public method of the test classes. `Tests --layouts FILE.c` writes the check of layouts.
    /// </summary>
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            if (arguments.Length == 2 && arguments[0] == "--layouts")
            {
                File.WriteAllLines(arguments[1], Layouts.AsStaticAsserts());
                return 0;
            }
            int passed = 0, failed = 0;
            Type[] classes = { typeof(BindingTests), typeof(FogTests), typeof(GarbageTests), typeof(ModelTests) };
            foreach (Type tests in classes)
            {
                foreach (MethodInfo test in tests.GetMethods(BindingFlags.Public | BindingFlags.Static))
                {
                    try
                    {
                        test.Invoke(null, null);
                        ++passed;
                    }
                    catch (TargetInvocationException error)
                    {
                        Console.WriteLine($"FAIL {test.Name}: {error.InnerException}");
                        ++failed;
                    }
                }
            }
            Console.WriteLine($"{passed} passed, {failed} failed");
            return passed > 0 && failed == 0 ? 0 : 1;
        }
    }

    internal static class Expect
    {
        public static void Equal<T>(T wanted, T got, [CallerLineNumber] int line = 0)
        {
            if (EqualityComparer<T>.Default.Equals(wanted, got)) return;
            throw new InvalidOperationException($"Line {line} wanted {wanted}, and got {got}.");
        }

        public static T Throws<T>(Action action, [CallerLineNumber] int line = 0) where T : Exception
        {
            try
            {
                action();
            }
            catch (T error)
            {
                return error;
            }
            throw new InvalidOperationException($"Line {line} wanted a {typeof(T).Name}.");
        }

        public static void Refused(Status wanted, Action action, [CallerLineNumber] int line = 0) =>
            Equal(wanted, Throws<TacmapException>(action, line).Status, line);
    }
}
