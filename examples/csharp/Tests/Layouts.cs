using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Tacmap.Tests
{
    /// <summary>
    /// How this runtime lays out the binding's structs, as C that compiles only if the header agrees.
    /// </summary>
    internal static class Layouts
    {
        private const BindingFlags AllFields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        public static IEnumerable<string> AsStaticAsserts()
        {
            yield return "#include <stddef.h>";
            yield return "#include <tacmap/c/tacmap.h>";
            foreach (Type type in typeof(Point).Assembly.GetTypes())
            {
                CustomAttributeData mark =
                    type.CustomAttributes.FirstOrDefault(one => one.AttributeType.Name == "CStructAttribute");
                if (mark == null) continue;
                object name = mark.ConstructorArguments[0].Value;

                // Only a blittable struct can be pinned, and only then is its marshalled layout its real one.
                GCHandle.Alloc(Activator.CreateInstance(type), GCHandleType.Pinned).Free();
                yield return Assert($"sizeof({name})", SizeOf(type));
                foreach (FieldInfo field in type.GetFields(AllFields))
                {
                    string member = Regex.Replace(field.Name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();
                    yield return Assert($"offsetof({name}, {member})", (int)Marshal.OffsetOf(type, field.Name));
                    yield return Assert($"sizeof((({name}*)0)->{member})", SizeOf(field.FieldType));
                }
            }
        }

        private static int SizeOf(Type type) =>
            type.IsPointer ? IntPtr.Size : Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type);

        private static string Assert(string inC, int inCSharp) =>
            $"_Static_assert({inC} == {inCSharp}, \"C# differs\");";
    }
}
